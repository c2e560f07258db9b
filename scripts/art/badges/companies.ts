import { regular, starred, symmetric } from '../kit/outline';
import { paint } from '../kit/paint';
import { EIC, INK, MMO, NOMAD, shade, SILVER, VRU, WHITE } from '../kit/palette';
import { peak, plate, plates, sparkle } from '../kit/relief';
import { disc, glow, icon, line, place, ring } from '../kit/svg';

function compass(): string {
  return icon(
    plate(regular(8, 60, 22.5), NOMAD, 6, INK),
    ring(36, NOMAD, 2, '3 6.42'),
    place({ turnDeg: 45 }, peak(starred(4, 32, 10), shade(NOMAD, -0.3))),
    peak(starred(4, 47, 13), SILVER),
  );
}

function martianPeaks(): string {
  return icon(
    plate(regular(6, 62), MMO, 7, shade(MMO, -0.85)),
    glow(0, -14, 42, MMO),
    disc(0, -16, 22, paint('orb', MMO)),
    plates('2,26 25,-12 43,22 14,39', MMO, 4),
    peak(symmetric('0,-20 25,28 0,46'), '#ffc9b0', [0, 18]),
  );
}

function orbitedEarth(): string {
  return icon(
    plate(regular(48, 60), EIC, 7, shade(EIC, -0.85)),
    glow(0, 0, 56, EIC),
    disc(0, 0, 34, paint('orb', EIC)),
    line(
      'M0-34a16 34 0 0 0 0 68 16 34 0 0 0 0-68M-30-15q30 8 60 0M-30 15q30 8 60 0',
      shade(EIC, -0.65),
      2.4,
    ),
    place(
      { turnDeg: -28 },
      line('M-33-10C-78 8-20 20 0 19S78 6 33-10', INK, 9),
      line('M-33-10C-78 8-20 20 0 19S78 6 33-10', WHITE, 5),
    ),
    sparkle(27, -29, 12, EIC),
  );
}

function morningStar(): string {
  return icon(
    plate(symmetric('44,-54 60,-34 12,58'), VRU, 7, shade(VRU, -0.85)),
    glow(0, -16, 40, VRU),
    plate(symmetric('0,12 24,-32 43,-32 5,42'), VRU, 3),
    place({ y: -24 }, peak(starred(4, 21, 7), '#d9ffe6')),
  );
}

/** In the order of the company ids: NOMAD, MMO, EIC, VRU. */
export const EMBLEMS = [compass, martianPeaks, orbitedEarth, morningStar];
