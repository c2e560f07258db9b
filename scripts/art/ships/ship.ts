import { symmetric } from '../kit/outline';
import { paint } from '../kit/paint';
import { CYAN, INK, IRON, SILVER, STEEL } from '../kit/palette';
import { exhaust, peak, plate, plates } from '../kit/relief';
import { box, line, place } from '../kit/svg';

/** A ship seen from above, nose up. Every outline gives only the starboard side. */
export interface Blueprint {
  livery: string;
  hull: string;
  wing: string;
  stripe: string;
  pod: string;
  cockpitY: number;
  engines: readonly (readonly [x: number, y: number])[];
  guns: readonly (readonly [x: number, y: number])[];
}

function bothSides(mounts: Blueprint['guns'], draw: (x: number, y: number) => string): string {
  return mounts.flatMap(([x, y]) => [...new Set([x, -x])].map((side) => draw(side, y))).join('');
}

export function ship(blueprint: Blueprint, thrust = 18): string {
  const { livery, hull, wing, stripe, pod, cockpitY, engines, guns } = blueprint;
  return [
    bothSides(
      engines,
      (x, y) => exhaust(x, y, 3.6, thrust, CYAN) + box(x - 4.5, y - 16, 9, 17, paint('tube', IRON)),
    ),
    bothSides(
      guns,
      (x, y) =>
        box(x - 1.5, y, 3, 30, paint('tube', STEEL), 1) + box(x - 2, y + 3, 4, 3, livery, 1),
    ),
    plates(wing, STEEL),
    plates(stripe, livery, 1),
    plates(pod, IRON),
    plate(symmetric(hull), SILVER, 3.4),
    place(
      { y: cockpitY },
      plate(symmetric('0,-13 5,-3 5,7 3,25 0,28'), IRON, 1),
      peak(symmetric('0,-10 3.6,-2 3,6 0,8'), CYAN),
      line('M-2 13h4M-2 16h4', INK, 1),
      line('M0 20v4', livery, 2),
    ),
  ].join('');
}
