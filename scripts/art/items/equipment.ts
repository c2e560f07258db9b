import { regular, symmetric, trace } from '../kit/outline';
import { paint } from '../kit/paint';
import { AMBER, CYAN, EIC, INK, IRON, shade, SILVER, STEEL, VIOLET, VRU } from '../kit/palette';
import { lamp, neon, peak, plate } from '../kit/relief';
import { around, box, disc, glow, line, place, repeat, ring, shape } from '../kit/svg';

const HONEYCOMB_CELL = line(trace(regular(6, 11)), shade(CYAN, 0.6), 1.6);

export const EQUIPMENT = {
  shield: () =>
    [
      plate(symmetric('0,-58 48,-42 46,12 28,40 0,59'), SILVER, 7, shade(EIC, -0.35)),
      glow(0, -4, 46, CYAN),
      place(
        { y: -4 },
        ...regular(6, 19, 30).map(([x, y]) => place({ x, y }, HONEYCOMB_CELL)),
        peak(regular(6, 11), shade(CYAN, 0.6)),
      ),
    ].join(''),
  generator: () =>
    [
      plate(regular(8, 58, 22.5), STEEL, 6, IRON),
      disc(0, 0, 41, INK),
      glow(0, 0, 52, AMBER),
      around(10, shape('M-4-16Q-4-32 8-38L19-33Q4-28 4-16Z', paint('metal', SILVER))),
      ring(41, AMBER, 3),
      lamp(0, 0, 13, AMBER),
    ].join(''),
  cpu: () =>
    [
      around(
        4,
        repeat(5, (pin) => box(-29 + pin * 13, -55, 6, 18, paint('tube', AMBER), 1)),
      ),
      plate(symmetric('36,-43 43,-36 43,36 36,43'), STEEL, 4, IRON),
      around(4, line('M0-20v-14M-11-20v-6l-8-8M11-20v-6l8-8', CYAN, 2)),
      plate(regular(4, 29, 45), CYAN, 4, INK),
      lamp(0, 0, 7, CYAN),
    ].join(''),
  module: () =>
    [
      repeat(6, (pin) => box(-31 + pin * 11, 36, 7, 19, paint('tube', AMBER), 1)),
      plate(symmetric('30,-54 44,-40 44,32 36,42'), SILVER, 5, IRON),
      place(
        { y: -12 },
        plate(regular(6, 30), STEEL, 3, INK),
        glow(0, 0, 34, VRU),
        peak(regular(6, 18), VRU),
      ),
      neon('M-26 28h12M-6 28h12M14 28h12', VRU, 2.4),
    ].join(''),
  booster: () =>
    place(
      { turnDeg: 20 },
      glow(0, 0, 60, VIOLET),
      box(-24, -38, 48, 76, paint('tube', VIOLET), 6),
      plate(symmetric('16,-55 27,-46 27,-33'), SILVER, 3),
      plate(symmetric('27,33 27,46 16,55'), SILVER, 3),
      repeat(2, (arrow) =>
        place({ y: arrow * 22 - 10 }, plate(symmetric('0,-14 16,0 16,12 0,-2'), '#f3eaff', 1)),
      ),
    ),
  skill: () =>
    [
      plate(regular(6, 60), VIOLET, 6, INK),
      neon('M0 32V-30M0 16-28-2V-18M0 16 28-2V-18', VIOLET, 3.4),
      lamp(0, 30, 7, CYAN),
      lamp(-28, -14, 7, CYAN),
      lamp(28, -14, 7, CYAN),
      lamp(0, -30, 9, AMBER),
    ].join(''),
  formation: () =>
    [
      line('M0-32-42 32H42Z', `${CYAN}88`, 2),
      ...[{ y: -34 }, { x: -22, y: 0 }, { x: 22, y: 0 }, { x: -42, y: 34 }, { x: 42, y: 34 }].map(
        (spot, index) =>
          place(
            spot,
            glow(0, 12, 15, CYAN),
            peak(symmetric('0,-22 17,15 0,7'), index === 0 ? AMBER : SILVER),
          ),
      ),
    ].join(''),
};
