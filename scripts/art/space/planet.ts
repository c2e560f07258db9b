import { paint } from '../kit/paint';
import { shade } from '../kit/palette';
import { seeded } from '../kit/random';
import { disc, line, place, repeat, ring, tidy } from '../kit/svg';

export interface World {
  seed: number;
  ground: string;
  air: string;
  rings?: boolean;
}

const RADIUS = 100;
const NIGHT_SIDE = '#080c2c';

function bands({ seed, ground }: World, count: number): string {
  const random = seeded(seed);
  return repeat(count, (band) => {
    const y = tidy(-135 + (band * 240) / count);
    return line(
      `M-120 ${y}q120 60 240 0`,
      shade(ground, random(-0.32, 0.36)),
      tidy(random(300, 600) / count),
    );
  });
}

function rings({ seed, air }: World, half: 'far' | 'near'): string {
  const random = seeded(seed);
  const lanes = repeat(22, (lane) =>
    ring(132 + lane * 3, `${shade(air, random(-0.3, 0.6))}bb`, tidy(random(1.6, 4.4))),
  );
  const clip = half === 'near' ? ` clip-path="url(#near${seed})"` : '';
  return `<g transform="scale(1 .24)"${clip}>${lanes}</g>`;
}

function globe(world: World, surface: string): string {
  return [
    disc(0, 0, RADIUS * 1.2, paint('halo', world.air)),
    `<clipPath id="globe${world.seed}"><circle r="${RADIUS}"/></clipPath>`,
    disc(0, 0, RADIUS, world.ground),
    `<g clip-path="url(#globe${world.seed})">${surface}</g>`,
    disc(0, 0, RADIUS, paint('rim', world.air)),
    disc(0, 0, RADIUS + 0.2, paint('dusk', NIGHT_SIDE)),
  ].join('');
}

/** Uses no filter, so a browser can repaint it on every frame. */
export function smoothPlanet(world: World): string {
  return place({ turnDeg: -14 }, globe(world, bands(world, 60)));
}

export function planet(world: World): string {
  const { seed } = world;
  const storms = `<filter id="storms${seed}" color-interpolation-filters="sRGB">
    <feTurbulence type="fractalNoise" baseFrequency=".03 .07" numOctaves="5" seed="${seed}"/>
    <feDisplacementMap in="SourceGraphic" scale="11" xChannelSelector="R" yChannelSelector="G"/>
    <feGaussianBlur stdDeviation=".4"/>
  </filter><g filter="url(#storms${seed})">${bands(world, 150)}</g>`;
  if (!world.rings) return globe(world, storms);
  const nearHalf = `<clipPath id="near${seed}"><path d="M-110 0H110V220H-110Z"/></clipPath>`;
  return nearHalf + rings(world, 'far') + globe(world, storms) + rings(world, 'near');
}
