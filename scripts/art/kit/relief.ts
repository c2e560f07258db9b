import { flipped, links, outline, trace, type Outline, type Point } from './outline';
import { paint } from './paint';
import { NIGHT, shade, WHITE } from './palette';
import { disc, glow, line, shape } from './svg';

/** Keeps the inner corner of a sharp tip from shooting through the shape. */
const MIN_MITRE_DIVISOR = 0.25;

function outward([x1, y1]: Point, [x2, y2]: Point): Point {
  const length = Math.hypot(x2 - x1, y2 - y1);
  return [(y2 - y1) / length, (x1 - x2) / length];
}

/** Every relief is lit from the upper left. */
function facet(from: Point, to: Point, inner: Outline, colour: string): string {
  const [x, y] = outward(from, to);
  return shape(trace([from, to, ...inner]), shade(colour, -0.42 * x - 0.5 * y));
}

function base(corners: Outline, colour: string): string {
  return `<path d="${trace(corners)}" fill="${colour}" stroke="${NIGHT}" stroke-width="1.6" paint-order="stroke"/>`;
}

/** A slab of metal with a bevelled edge. */
export function plate(corners: Outline, colour: string, bevel = 2.5, face = colour): string {
  const rim = links(links(corners)).map(([[before, corner], [, after]]) => {
    const [ax, ay] = outward(before, corner);
    const [bx, by] = outward(corner, after);
    const depth = bevel / Math.max(1 + ax * bx + ay * by, MIN_MITRE_DIVISOR);
    const inner: Point = [corner[0] - (ax + bx) * depth, corner[1] - (ay + by) * depth];
    return { corner, inner };
  });
  return [
    base(corners, colour),
    ...links(rim).map(([from, to]) =>
      facet(from.corner, to.corner, [to.inner, from.inner], colour),
    ),
    shape(trace(rim.map(({ inner }) => inner)), paint('metal', face)),
  ].join('');
}

/** A plate and its mirror image. */
export function plates(right: string, colour: string, bevel = 1.6): string {
  const corners = outline(right);
  return plate(corners, colour, bevel) + plate(flipped(corners), colour, bevel);
}

/** A shape whose faces rise to one point, like a cut gem. */
export function peak(corners: Outline, colour: string, apex: Point = [0, 0]): string {
  return (
    base(corners, colour) +
    links(corners)
      .map(([from, to]) => facet(from, to, [apex], colour))
      .join('')
  );
}

export function neon(path: string, colour: string, width: number): string {
  return [
    line(path, `${colour}22`, width * 3.4),
    line(path, `${colour}44`, width * 2),
    line(path, colour, width),
    line(path, shade(colour, 0.75), width / 2.5),
  ].join('');
}

export function lamp(x: number, y: number, radius: number, colour: string): string {
  return [
    disc(x, y, radius * 1.25, NIGHT),
    disc(x, y, radius, paint('orb', colour)),
    glow(x, y, radius * 2.4, colour),
    glow(x, y, radius, WHITE),
  ].join('');
}

export function sparkle(x: number, y: number, size: number, colour = WHITE): string {
  const rays = `M${x} ${y - size}q0 ${size} ${size} ${size}q${-size} 0 ${-size} ${size}q0 ${-size} ${-size} ${-size}q${size} 0 ${size} ${-size}`;
  return glow(x, y, size, colour) + shape(rays, WHITE);
}

export function exhaust(
  x: number,
  y: number,
  width: number,
  length: number,
  colour: string,
): string {
  const plume = `M${x - width} ${y}q${-width / 3} ${length / 3} ${width} ${length}q${width * 1.3} ${-length / 1.5} ${width} ${-length}Z`;
  return glow(x, y + width, width * 3, colour) + shape(plume, paint('flame', colour));
}
