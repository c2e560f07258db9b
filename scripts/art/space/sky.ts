import { paint } from '../kit/paint';
import { CYAN, WHITE } from '../kit/palette';
import { seeded } from '../kit/random';
import { sparkle } from '../kit/relief';
import { box, disc, faded, glow, oval, place, repeat, type Placement } from '../kit/svg';

export const SKY = { width: 1920, height: 1080 };
const DEEP_SPACE = '#0b1240';

/** A patch of glowing gas: a soft oval with fractal noise eaten out of it. */
export function cloud(placement: Placement, colour: string, seed: number): string {
  const gas = oval(0, 0, 1000, 520, paint('glow', colour));
  return `<filter id="gas${seed}" x="0" y="0" width="1" height="1" color-interpolation-filters="sRGB">
    <feTurbulence type="fractalNoise" baseFrequency=".003 .0045" numOctaves="6" seed="${seed}"/>
    <feColorMatrix values="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 2.5 -.8"/>
    <feComposite in="SourceGraphic" operator="in"/>
    <feComponentTransfer><feFuncA type="linear" slope="1.6"/></feComponentTransfer>
  </filter>${place(placement, faded(0.6, gas), `<g filter="url(#gas${seed})">${gas}</g>`)}`;
}

export function sky(seed: number, ...clouds: string[]): string {
  const random = seeded(seed);
  const spot = (): [number, number] => [random(0, SKY.width), random(0, SKY.height)];
  return [
    box(0, 0, SKY.width, SKY.height, DEEP_SPACE, 0),
    ...clouds,
    repeat(800, () => faded(random(0.4, 1), disc(...spot(), 0.7 + random(0, 1) ** 4 * 1.9, WHITE))),
    repeat(24, () => sparkle(...spot(), random(6, 15), CYAN)),
  ].join('');
}

export function sun(x: number, y: number, colour: string): string {
  return [
    glow(x, y, 420, colour),
    oval(x, y, 620, 9, paint('glow', WHITE)),
    glow(x, y, 150, WHITE),
    sparkle(x, y, 80),
  ].join('');
}
