import { definePaints, paint } from './paint';

export interface Placement {
  x?: number;
  y?: number;
  scale?: number;
  turnDeg?: number;
}

export function tidy(value: number): number {
  return Math.round(value * 10) / 10;
}

export function svg(viewBox: string, ...layers: string[]): string {
  const drawing = layers.join('');
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}" stroke-linejoin="round" stroke-linecap="round"><defs>${definePaints(drawing)}</defs>${drawing}</svg>\n`;
}

/** Icons are drawn on a 128-unit square whose origin is its centre. */
export function icon(...layers: string[]): string {
  return svg('-64 -64 128 128', ...layers);
}

export function place(
  { x = 0, y = 0, scale = 1, turnDeg = 0 }: Placement,
  ...layers: string[]
): string {
  return `<g transform="translate(${tidy(x)} ${tidy(y)})rotate(${tidy(turnDeg)})scale(${scale})">${layers.join('')}</g>`;
}

export function faded(opacity: number, ...layers: string[]): string {
  return `<g opacity="${tidy(opacity)}">${layers.join('')}</g>`;
}

export function repeat(count: number, draw: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => draw(index)).join('');
}

export function around(count: number, ...layers: string[]): string {
  return repeat(count, (index) => place({ turnDeg: (360 * index) / count }, ...layers));
}

export function shape(path: string, fill: string): string {
  return `<path d="${path}" fill="${fill}"/>`;
}

export function line(path: string, colour: string, width: number): string {
  return `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;
}

export function disc(x: number, y: number, radius: number, fill: string): string {
  return `<circle cx="${tidy(x)}" cy="${tidy(y)}" r="${tidy(radius)}" fill="${fill}"/>`;
}

export function oval(x: number, y: number, rx: number, ry: number, fill: string): string {
  return `<ellipse cx="${tidy(x)}" cy="${tidy(y)}" rx="${tidy(rx)}" ry="${tidy(ry)}" fill="${fill}"/>`;
}

export function ring(radius: number, colour: string, width: number, dashes = 'none'): string {
  return `<circle r="${tidy(radius)}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-dasharray="${dashes}" stroke-linecap="butt"/>`;
}

export function box(
  x: number,
  y: number,
  width: number,
  height: number,
  fill: string,
  corner = 2,
): string {
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${corner}" fill="${fill}"/>`;
}

export function glow(x: number, y: number, radius: number, colour: string): string {
  return disc(x, y, radius, paint('glow', colour));
}
