import { crate } from '../items/supplies';
import { polar, regular, trace } from '../kit/outline';
import { paint } from '../kit/paint';
import { AMBER, CYAN, EIC, INK, MMO, NIGHT, PINK, RED, VIOLET, VRU, WHITE } from '../kit/palette';
import { seeded } from '../kit/random';
import { neon, peak, sparkle } from '../kit/relief';
import {
  around,
  box,
  disc,
  faded,
  glow,
  line,
  oval,
  place,
  repeat,
  ring,
  shape,
  svg,
} from '../kit/svg';
import { alien } from '../ships/alien';
import { FLEET } from '../ships/fleet';
import { ship } from '../ships/ship';
import { smoothPlanet } from '../space/planet';
import { hud } from './hud';
import { cue, stylesheet } from './timeline';

const WIDTH = 960;
const HEIGHT = 540;
const TARGET = { x: 700, y: 210 };

/** Every star is drawn twice, one screen apart, so that the scroll has no seam. */
function stars(count: number, length: number, seed: number): string {
  const random = seeded(seed);
  return repeat(
    count,
    () =>
      `M${Math.round(random(0, WIDTH))} ${Math.round(random(0, HEIGHT))}h${length}m${WIDTH - length} 0h${length}`,
  );
}

function backdrop(): string {
  return [
    box(0, 0, WIDTH, HEIGHT, '#090f2b', 0),
    faded(
      0.6,
      oval(720, 130, 520, 300, paint('glow', VIOLET)),
      oval(220, 330, 560, 340, paint('glow', '#1f6bff')),
      oval(860, 60, 260, 150, paint('glow', PINK)),
    ),
    line(stars(110, 0, 5), '#ffffff77', 1.2),
    cue('far', line(stars(50, 0, 77), '#ffffffcc', 1.9)),
    cue(
      'world',
      place({ x: 600, y: 610, scale: 2.7 }, smoothPlanet({ seed: 4, ground: EIC, air: CYAN })),
      sparkle(330, 100, 20, CYAN),
    ),
    cue('near', line(stars(12, 16, 901), `${CYAN}77`, 1.2)),
  ].join('');
}

function explosion(): string {
  const random = seeded(6);
  const fire = repeat(18, (ball) =>
    glow(
      ...polar(random(0, 12) + 62 - ball * 3, ball * 137),
      random(34, 58),
      ball < 10 ? MMO : AMBER,
    ),
  );
  const sparks = repeat(16, (spark) => {
    const angleDeg = spark * 22.5 + random(-11, 11);
    const reach = random(45, 125);
    return trace([polar(reach, angleDeg), polar(reach + random(2, 12), angleDeg)]);
  });
  const wreckage = repeat(6, (piece) =>
    place(
      { turnDeg: piece * 60 + random(0, 40) },
      shape(`M0 ${Math.round(random(-95, -50))}l6 9-3 8-6-6Z`, VIOLET),
    ),
  );
  return (
    cue(
      'blast',
      glow(0, 0, 170, MMO),
      fire,
      glow(0, 0, 56, WHITE),
      oval(0, 0, 230, 6, paint('glow', WHITE)),
    ) + cue('debris', disc(0, 0, 90, paint('rim', MMO)), line(sparks, AMBER, 2), wreckage)
  );
}

function encounter(): string {
  return place(
    TARGET,
    cue('alien', cue('sway', place({ turnDeg: -104 }, alien()))),
    cue('lock', ring(72, `${RED}99`, 1, '4 6'), around(4, line('M-64-44v-20h20', RED, 3))),
    cue(
      'fight',
      place({ x: -45, y: -88 }, box(0, 0, 90, 6, INK), cue('health', box(0, 0, 90, 6, RED))),
      place(
        { turnDeg: -14 },
        place({ x: -200 }, cue('bolt', neon('M-30-22h56M-30 22h56', RED, 4))),
        cue('hit', glow(-36, 0, 46, MMO), sparkle(-36, 0, 22, AMBER)),
      ),
    ),
    cue('cargo', glow(0, 0, 56, AMBER), cue('sway', place({ scale: 0.42 }, crate()))),
    explosion(),
    cue(
      'loot',
      line('M-58-70h14m-7-7v14', VRU, 3),
      place({ x: -22, y: -70 }, peak(regular(6, 12), CYAN)),
      place({ x: 8, y: -70 }, disc(0, 0, 11, paint('orb', AMBER))),
    ),
  );
}

export function preview(): string {
  return svg(
    `0 0 ${WIDTH} ${HEIGHT}`,
    stylesheet(),
    backdrop(),
    encounter(),
    cue('hero', place({ turnDeg: 90, scale: 1.15 }, ship(FLEET.goliath, 56))),
    cue('curtain', box(0, 0, WIDTH, HEIGHT, NIGHT, 0)),
    hud(),
  );
}
