import { tidy } from './svg';

export type Point = readonly [x: number, y: number];

/** Corners in clockwise order. */
export type Outline = readonly Point[];

/** Reads corners written as in an SVG polygon: `0,-10 8,4 -8,4`. */
export function outline(corners: string): Outline {
  return corners.split(' ').map((corner) => {
    const [x, y] = corner.split(',');
    return [Number(x), Number(y)];
  });
}

export function flipped(corners: Outline): Outline {
  return corners.map(([x, y]): Point => [-x, y]).toReversed();
}

/** Completes a symmetric shape from its right half, given from top to bottom. */
export function symmetric(rightHalf: string): Outline {
  const right = outline(rightHalf);
  return [...right, ...flipped(right).filter(([x]) => x !== 0)];
}

/** Zero degrees points up. */
export function polar(radius: number, angleDeg: number): Point {
  const angle = (angleDeg * Math.PI) / 180;
  return [radius * Math.sin(angle), -radius * Math.cos(angle)];
}

export function regular(sides: number, radius: number, turnDeg = 0): Outline {
  return Array.from({ length: sides }, (_, side) => polar(radius, turnDeg + (360 * side) / sides));
}

export function starred(tips: number, outer: number, inner: number): Outline {
  return Array.from({ length: tips * 2 }, (_, step) =>
    polar(step % 2 ? inner : outer, (180 * step) / tips),
  );
}

export function trace(corners: Outline): string {
  return `M${corners.map(([x, y]) => `${tidy(x)} ${tidy(y)}`).join(' ')}Z`;
}

/** Pairs every member of a closed loop with the one after it. */
export function links<T>(loop: readonly T[]): [T, T][] {
  return loop.map((member, index) => [member, loop.at((index + 1) % loop.length) ?? member]);
}
