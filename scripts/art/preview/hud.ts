import { AMBER, CYAN, EIC, INK, IRON, RED, VIOLET, VRU } from '../kit/palette';
import { box, disc, line, place, shape } from '../kit/svg';
import { cue } from './timeline';

const SLOTS = [
  line('M10 27 23 9M16 29 28 13', RED, 2.5),
  shape('M28 8 25 19 16 28 8 20 17 11Z', AMBER),
  shape('M18 7 28 11Q28 25 18 30Q8 25 8 11Z', EIC),
  line('M18 10v16M10 18h16', VRU, 4),
  shape('M21 6 10 20h7l-2 10 11-14h-7Z', VIOLET),
];

function panel(width: number, height: number): string {
  return `<path d="M0 0H${width - 8}l8 8V${height}H0Z" fill="${INK}cc" stroke="${CYAN}77"/>`;
}

function gauge(y: number, colour: string, level: string): string {
  return disc(16, y + 3, 4, colour) + place({ x: 28, y }, box(0, 0, 140, 6, IRON), level);
}

export function hud(): string {
  return [
    place(
      { x: 20, y: 20 },
      panel(184, 66),
      gauge(13, VRU, box(0, 0, 128, 6, VRU)),
      gauge(30, CYAN, box(0, 0, 106, 6, CYAN)),
      gauge(47, AMBER, cue('hold', box(0, 0, 140, 6, AMBER))),
    ),
    place(
      { x: 796, y: 434 },
      panel(144, 86),
      line('M36 0v86M72 0v86M108 0v86M0 29h144M0 57h144', `${CYAN}22`, 1),
      place({ scale: 0.12, x: 14, y: 10 }, cue('hero', shape('M50 0-35 35V-35Z', CYAN))),
      cue('fight', disc(98, 35, 3, RED)),
    ),
    ...SLOTS.map((symbol, slot) => place({ x: 378 + slot * 42, y: 484 }, panel(36, 36), symbol)),
  ].join('');
}
