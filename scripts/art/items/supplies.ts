import { outline, regular, starred, symmetric } from '../kit/outline';
import { paint } from '../kit/paint';
import {
  AMBER,
  CYAN,
  EIC,
  INK,
  IRON,
  PINK,
  shade,
  SILVER,
  STEEL,
  VIOLET,
  VRU,
} from '../kit/palette';
import { lamp, neon, peak, plate } from '../kit/relief';
import { disc, line, place, ring, shape } from '../kit/svg';
import { FLEET } from '../ships/fleet';
import { ship } from '../ships/ship';

export function crate(): string {
  return [
    plate(outline('0,-56 50,-29 0,-2 -50,-29'), shade(STEEL, 0.3), 4),
    plate(outline('-50,-29 0,-2 0,57 -50,29'), STEEL, 4),
    plate(outline('0,-2 50,-29 50,29 0,57'), IRON, 4),
    shape('M-31-39-19-46 31-19 19-12ZM19-46 31-39-19-12-31-19Z', shade(AMBER, 0.3)),
    shape('M-31-19-19-12V46L-31 40Z', AMBER),
    shape('M31-19 19-12V46L31 40Z', shade(AMBER, -0.3)),
    neon('M-48-15 0 11 48-15', CYAN, 2.4),
    lamp(0, 11, 5, CYAN),
  ].join('');
}

export const SUPPLIES = {
  pack: crate,
  voucher: () =>
    place(
      { turnDeg: -18 },
      plate(symmetric('54,-32 54,-10 46,-5 46,5 54,10 54,32'), AMBER, 4, shade(VIOLET, -0.4)),
      line('M22-22v4m0 6v4m0 6v4m0 6v4m0 6v4M32-16v32M37-16v32', AMBER, 2),
      place({ x: -13, y: 2 }, peak(starred(5, 23, 10), AMBER)),
    ),
  key: () =>
    place(
      { turnDeg: 45 },
      plate(
        outline('-7,-14 7,-14 7,26 23,26 23,37 14,37 14,44 23,44 23,55 7,55 0,66 -7,58'),
        AMBER,
        3,
      ),
      place({ y: -34 }, plate(regular(6, 31), AMBER, 7, INK), lamp(0, 0, 9, VRU)),
    ),
  'log-disk': () =>
    [
      plate(outline('-50,-50 32,-50 50,-32 50,50 -50,50'), STEEL, 4, IRON),
      disc(0, 0, 39, INK),
      disc(0, 0, 36, paint('orb', EIC)),
      shape('M0 0-32-16A36 36 0 0 1-14-33ZM0 0 32 16A36 36 0 0 1 14 33Z', '#ffffff66'),
      ring(27, CYAN, 2, '30 8 8 8'),
      ring(19, INK, 1),
      disc(0, 0, 11, paint('orb', SILVER)),
      disc(0, 0, 4, INK),
      lamp(37, 37, 3, VRU),
    ].join(''),
  design: () =>
    [
      plate(regular(8, 62, 22.5), PINK, 4, shade(VIOLET, -0.7)),
      shape('M-46 26 26-46 38-36-36 38ZM-28 46 46-28 50-20-20 50Z', `${PINK}88`),
      place({ scale: 0.8 }, ship({ ...FLEET.liberator, livery: PINK })),
    ].join(''),
};
