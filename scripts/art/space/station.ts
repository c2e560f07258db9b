import { outline } from '../kit/outline';
import { AMBER, CYAN, EIC, RED, SILVER, STEEL } from '../kit/palette';
import { sparkle } from '../kit/relief';
import { glow } from '../kit/svg';
import { project, sweep, type Face } from './mesh';

/** Repeats a part around the axis; a fill below 1 leaves gaps between the copies. */
function wheel(profile: string, colour: string, copies: number, fill = 1): Face[] {
  const stepDeg = 360 / copies;
  return Array.from({ length: copies }, (_, copy) => {
    const middleDeg = 20 + copy * stepDeg;
    const halfDeg = (stepDeg * fill) / 2;
    return sweep(outline(profile), middleDeg - halfDeg, middleDeg + halfDeg, colour);
  }).flat();
}

function lit(faces: Face[]): Face[] {
  return faces.map((face) => ({ ...face, luminous: true }));
}

export function station(): string {
  const faces = [
    ...wheel(
      '0,-230 3,-150 10,-140 14,-104 44,-88 56,-72 56,-60 28,-44 24,-24 42,-14 42,16 26,28 22,62 36,72 36,92 16,112 8,160 0,200',
      SILVER,
      18,
    ),
    ...wheel('186,-8 194,-16 214,-16 224,-7 224,7 214,16 194,16 186,8', SILVER, 60),
    ...wheel('42,-3 90,-3 140,-3 186,-3 186,4 140,4 90,4 42,4', STEEL, 6, 0.07),
    ...wheel('108,-5 120,-5 120,5 108,5', STEEL, 40),
    ...wheel('182,-14 192,-25 218,-25 232,-12 232,12 218,22', EIC, 6, 0.16),
    ...wheel('36,80 70,80 110,80 150,80', EIC, 4, 0.22),
    ...wheel('26,-96 30,-150 32,-94', STEEL, 3, 0.06),
    ...lit(wheel('227,-2 227,3', AMBER, 120, 0.5)),
    ...lit(wheel('183,-2 183,2', CYAN, 60, 0.7)),
    ...lit(wheel('58,-69 58,-63', CYAN, 18, 0.75)),
    ...lit(wheel('38,79 38,85', AMBER, 18, 0.5)),
  ];
  return (
    glow(0, 0, 330, EIC) + project(faces) + sparkle(0, -214, 14, RED) + sparkle(0, 186, 16, CYAN)
  );
}
