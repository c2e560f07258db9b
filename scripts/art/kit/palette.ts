export const NIGHT = '#070b16';
export const INK = '#0d1424';
export const IRON = '#3d4b68';
export const STEEL = '#8394b3';
export const SILVER = '#c3d0e4';
export const WHITE = '#ffffff';
export const CYAN = '#38d5ff';
export const AMBER = '#ffc24b';
export const BRONZE = '#d58a4e';
export const RED = '#ff4d5e';
export const VIOLET = '#a877ff';
export const PINK = '#ff5cc8';
export const MMO = '#ff6b4a';
export const EIC = '#4aa8ff';
export const VRU = '#4ade80';
export const NOMAD = '#94a3b8';

function mix(from: string, to: string, share: number): string {
  const channels = [1, 3, 5].map((start) => {
    const read = (colour: string): number => Number.parseInt(colour.slice(start, start + 2), 16);
    return Math.round(read(from) + (read(to) - read(from)) * share);
  });
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

/** Light runs from -1 to 1. Shadows lean to navy, not black, so that they sit in the theme. */
export function shade(colour: string, light: number): string {
  return mix(colour, light > 0 ? WHITE : INK, Math.abs(light));
}
