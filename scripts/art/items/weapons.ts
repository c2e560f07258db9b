import { regular, symmetric } from '../kit/outline';
import { paint } from '../kit/paint';
import { AMBER, CYAN, INK, IRON, RED, SILVER, STEEL, VIOLET } from '../kit/palette';
import { exhaust, lamp, neon, peak, plate, plates, sparkle } from '../kit/relief';
import { around, box, disc, place, repeat, ring, shape } from '../kit/svg';

function barrel(x: number, beam: string): string {
  return place(
    { x },
    box(-6, -50, 12, 64, paint('tube', STEEL)),
    repeat(3, (coil) => box(-9, -30 + coil * 9, 18, 5, paint('tube', beam))),
    plate(symmetric('6,-56 9,-50 9,-39'), SILVER, 2),
    sparkle(0, -59, 14, beam),
  );
}

function cannon(barrels: readonly number[], armour: string, beam: string): string {
  return place(
    { turnDeg: 45 },
    ...barrels.map((x) => barrel(x, beam)),
    plates('12,4 25,-8 28,36 12,48', IRON, 2),
    plate(symmetric('12,-4 19,8 19,44 10,58'), armour, 4),
    box(-6, 10, 12, 34, INK, 6),
    neon('M0 16v22', beam, 5),
  );
}

function rocket(): string {
  return [
    exhaust(0, 36, 6, 30, AMBER),
    plates('7,12 20,28 20,42 7,34', RED),
    box(-9, -28, 18, 64, paint('tube', SILVER)),
    shape('M-9-27Q-9-46 0-57Q9-46 9-27Z', paint('tube', RED)),
    box(-9, -20, 18, 4, paint('tube', IRON), 0),
    box(-9, 22, 18, 6, paint('tube', IRON), 0),
  ].join('');
}

function battery(x: number, y: number, charge: string): string {
  return place(
    { x, y },
    box(-6, -46, 12, 8, paint('tube', SILVER)),
    box(-14, -32, 28, 66, paint('tube', charge)),
    box(-16, -40, 32, 14, paint('tube', STEEL), 3),
    box(-16, 28, 32, 14, paint('tube', STEEL), 3),
    shape('M4-17-8 4h7l-3 16L8-3H1Z', INK),
  );
}

export const WEAPONS = {
  laser: () => cannon([0], SILVER, RED),
  'lf-p01-cannon': () => cannon([-10, 10], AMBER, VIOLET),
  rockets: () =>
    place(
      { turnDeg: 45 },
      place({ x: -30, y: 6, scale: 0.7 }, rocket()),
      place({ x: 30, y: 6, scale: 0.7 }, rocket()),
      place({ y: -6, scale: 1.1 }, rocket()),
    ),
  ammunition: () => battery(-35, 8, CYAN) + battery(35, 8, AMBER) + battery(0, -2, RED),
  launcher: () =>
    [
      plate(symmetric('12,20 14,40 34,46 38,56'), IRON),
      plate(symmetric('42,-46 55,-33 55,17 42,30'), STEEL, 5, IRON),
      repeat(6, (tube) =>
        place(
          { x: ((tube % 3) - 1) * 31, y: tube < 3 ? -23 : 7 },
          disc(0, 0, 13, INK),
          ring(12, SILVER, 2),
          disc(0, 0, 9, paint('orb', RED)),
        ),
      ),
    ].join(''),
  mine: () =>
    [
      around(8, peak(symmetric('0,-60 9,-32'), SILVER, [0, -36])),
      disc(0, 0, 39, paint('orb', IRON)),
      ring(28, INK, 8),
      ring(28, AMBER, 6, '11 11'),
      plate(regular(6, 20), STEEL, 3),
      lamp(0, 0, 10, RED),
    ].join(''),
};
