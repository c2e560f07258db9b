import { regular, starred, symmetric } from '../kit/outline';
import { paint } from '../kit/paint';
import { AMBER, CYAN, INK, RED, shade, VIOLET, VRU } from '../kit/palette';
import { peak, plate, plates, sparkle } from '../kit/relief';
import { box, glow, line, place, repeat, ring } from '../kit/svg';

function coin(): string {
  const mark = 'M13-12A17 17 0 1 0 13 12M0-25v8M0 17v8';
  return [
    plate(regular(32, 44), AMBER, 5, shade(AMBER, -0.15)),
    ring(33, shade(AMBER, 0.5), 1.5),
    place({ x: 1, y: 2 }, line(mark, shade(AMBER, -0.6), 7)),
    line(mark, shade(AMBER, 0.7), 6),
  ].join('');
}

function gem(): string {
  return (
    plate(symmetric('0,-54 36,-24 36,24 0,54'), CYAN, 13) +
    peak(symmetric('0,-37 23,-18 23,18 0,37'), shade(CYAN, 0.25), [-3, -5])
  );
}

export const CURRENCIES = {
  credits: () =>
    [
      repeat(7, (level) => box(-6, 34 - level * 13, 62, 12, paint('tube', AMBER), 4)),
      place({ x: -14, y: 10 }, coin()),
      sparkle(-40, -20, 11),
    ].join(''),
  uridium: () => glow(0, 0, 64, CYAN) + gem() + sparkle(-22, -26, 14),
  '1-000-uridium': () =>
    [
      glow(0, 0, 64, CYAN),
      place({ x: -32, y: 14, scale: 0.62, turnDeg: -24 }, gem()),
      place({ x: 32, y: 14, scale: 0.62, turnDeg: 24 }, gem()),
      place({ scale: 0.88 }, gem()),
      sparkle(-18, -24, 13),
      sparkle(42, -32, 9, CYAN),
    ].join(''),
  honor: () =>
    [
      plates('12,-58 38,-58 14,-6 -10,-12', RED, 3),
      place(
        { y: 19 },
        plate(regular(24, 39), AMBER, 5, shade(AMBER, -0.6)),
        peak(starred(5, 30, 13), AMBER),
      ),
    ].join(''),
  experience: () =>
    [
      plate(regular(6, 60), VRU, 6, INK),
      glow(0, 0, 48, VRU),
      repeat(2, (arrow) =>
        place({ y: 24 - arrow * 20 }, plate(symmetric('0,-14 28,2 28,14 0,0'), VRU, 2)),
      ),
      place({ y: -28 }, peak(starred(4, 18, 6), shade(VRU, 0.7))),
    ].join(''),
  jackpot: () =>
    [
      glow(0, -8, 56, AMBER),
      line('M-30-38H-50Q-52-4-20 0M30-38H50Q52-4 20 0', shade(AMBER, -0.2), 7),
      plate(symmetric('7,8 7,30 20,40'), AMBER, 3),
      plate(symmetric('36,-52 33,-14 22,6 8,16'), AMBER, 6),
      plate(symmetric('28,38 33,56'), VIOLET, 3),
      place({ y: -20 }, peak(starred(5, 19, 8), shade(AMBER, 0.7))),
      sparkle(-32, -48, 12),
    ].join(''),
};
