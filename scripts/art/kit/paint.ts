import { shade, WHITE } from './palette';

function stop(offset: number, colour: string, opacity = 1): string {
  return `<stop offset="${offset}" stop-color="${colour}"${opacity < 1 ? ` stop-opacity="${opacity}"` : ''}/>`;
}

function linear(id: string, axis: 'x' | 'y', ...stops: string[]): string {
  const direction = axis === 'x' ? '' : ' x2="0" y2="1"';
  return `<linearGradient id="${id}"${direction}>${stops.join('')}</linearGradient>`;
}

function radial(id: string, focus: string, ...stops: string[]): string {
  return `<radialGradient id="${id}" ${focus}>${stops.join('')}</radialGradient>`;
}

const PAINTS = {
  metal: (id, colour) =>
    linear(id, 'y', stop(0, shade(colour, 0.08)), stop(1, shade(colour, -0.24))),
  tube: (id, colour) =>
    linear(
      id,
      'x',
      stop(0, shade(colour, -0.25)),
      stop(0.28, shade(colour, 0.6)),
      stop(0.55, colour),
      stop(1, shade(colour, -0.65)),
    ),
  flame: (id, colour) => linear(id, 'y', stop(0, WHITE), stop(0.25, colour), stop(1, colour, 0)),
  orb: (id, colour) =>
    radial(
      id,
      'cx=".35" cy=".3" r=".8"',
      stop(0, shade(colour, 0.7)),
      stop(0.4, colour),
      stop(1, shade(colour, -0.75)),
    ),
  glow: (id, colour) =>
    radial(
      id,
      '',
      stop(0, colour),
      stop(0.3, colour, 0.5),
      stop(0.65, colour, 0.13),
      stop(1, colour, 0),
    ),
  rim: (id, colour) =>
    radial(id, '', stop(0.7, colour, 0), stop(0.92, colour, 0.3), stop(1, colour, 0.9)),
  halo: (id, colour) =>
    radial(id, '', stop(0.82, colour), stop(0.88, colour, 0.3), stop(1, colour, 0)),
  dusk: (id, colour) =>
    radial(
      id,
      'cx=".2" cy=".08" r=".8"',
      stop(0.2, colour, 0),
      stop(0.6, colour, 0.5),
      stop(0.9, colour, 0.94),
    ),
} satisfies Record<string, (id: string, colour: string) => string>;

/** A gradient's id spells its kind and colour, so a drawing never has to declare one. */
export function paint(kind: keyof typeof PAINTS, colour: string): string {
  return `url(#${kind}-${colour.slice(1)})`;
}

export function definePaints(drawing: string): string {
  return Object.entries(PAINTS)
    .flatMap(([kind, define]) => {
      const ids = new Set(drawing.match(new RegExp(`${kind}-[0-9a-f]{6}`, 'g')));
      return [...ids].map((id) => define(id, `#${id.slice(-6)}`));
    })
    .join('');
}
