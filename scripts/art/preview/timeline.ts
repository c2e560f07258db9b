const LOOP_S = 12;

/** Styles by their place in the loop, as keyframe selectors without the percent signs. */
type Keyframes = Record<string, string>;

/** The keyframes that run once per loop, and the style shown to those who ask for no motion. */
const CUES = {
  far: { still: '', frames: { 100: 'transform:translateX(-960px)' } },
  world: {
    still: '',
    frames: { 0: 'transform:translateX(70px)', 100: 'transform:translateX(-110px)' },
  },
  hero: {
    still: 'transform:translate(300px,310px) rotate(-14deg)',
    frames: {
      0: 'transform:translate(-120px,380px) rotate(-6deg);animation-timing-function:ease-out',
      22: 'transform:translate(290px,312px) rotate(-14deg)',
      58: 'transform:translate(310px,308px) rotate(-14deg);animation-timing-function:ease-in-out',
      77: 'transform:translate(630px,226px) rotate(-8deg)',
      83: 'transform:translate(650px,224px) rotate(0);animation-timing-function:ease-in',
      '96,100': 'transform:translate(1180px,250px) rotate(4deg)',
    },
  },
  alien: {
    still: '',
    frames: {
      '0,10': 'transform:translate(380px,-150px);opacity:1;animation-timing-function:ease-out',
      '26,52': 'transform:translate(0,0);opacity:1',
      '53,100': 'opacity:0',
    },
  },
  lock: {
    still: '',
    frames: {
      '0,24': 'opacity:0;transform:scale(2.4) rotate(90deg)',
      '29,52': 'opacity:1;transform:scale(1) rotate(0)',
      '53,100': 'opacity:0',
    },
  },
  fight: {
    still: '',
    frames: { '0,30': 'opacity:0', '31,51': 'opacity:1', '52,100': 'opacity:0' },
  },
  health: {
    still: 'transform:scaleX(.6)',
    frames: { '0,32': 'transform:scaleX(1)', '52,100': 'transform:scaleX(0)' },
  },
  blast: {
    still: 'opacity:0',
    frames: {
      '0,51': 'opacity:0;transform:scale(.1)',
      53: 'opacity:1;transform:scale(.8)',
      56: 'opacity:1;transform:scale(1.1)',
      '63,100': 'opacity:0;transform:scale(1.5)',
    },
  },
  debris: {
    still: 'opacity:0',
    frames: {
      '0,51.5': 'opacity:0;transform:scale(.1)',
      53: 'opacity:1;transform:scale(.6)',
      '64,100': 'opacity:0;transform:scale(2)',
    },
  },
  cargo: {
    still: 'opacity:0',
    frames: {
      '0,56': 'opacity:0;transform:scale(.3)',
      '61,76': 'opacity:1;transform:scale(1)',
      '81,100': 'opacity:0;transform:translateX(-50px) scale(.2)',
    },
  },
  loot: {
    still: 'opacity:0',
    frames: {
      '0,79': 'opacity:0;transform:translateY(0)',
      '82,88': 'opacity:1',
      '93,100': 'opacity:0;transform:translateY(-60px)',
    },
  },
  hold: {
    still: 'transform:scaleX(.3)',
    frames: { '0,79': 'transform:scaleX(.3)', '84,100': 'transform:scaleX(.85)' },
  },
  curtain: { still: 'opacity:0', frames: { '0,100': 'opacity:1', '3,97': 'opacity:0' } },
} satisfies Record<string, { still: string; frames: Keyframes }>;

/** Motions that repeat several times within the loop. */
const REPEATS = [
  `.near{animation:far ${LOOP_S / 3}s linear infinite}`,
  '.bolt{animation:bolt .4s linear infinite}@keyframes bolt{from{transform:translateX(-150px)}to{transform:translateX(150px)}}',
  '.hit{animation:hit .4s infinite alternate}@keyframes hit{to{opacity:.2}}',
  '.sway{animation:sway 1.5s ease-in-out infinite alternate}@keyframes sway{to{transform:translateY(-7px) rotate(4deg)}}',
];

export function cue(
  name: keyof typeof CUES | 'near' | 'bolt' | 'hit' | 'sway',
  ...layers: string[]
): string {
  return `<g class="${name}">${layers.join('')}</g>`;
}

function keyframes(frames: Keyframes): string {
  return Object.entries(frames)
    .map(([stops, style]) => `${stops.replaceAll(',', '%,')}%{${style}}`)
    .join('');
}

export function stylesheet(): string {
  const rules = Object.entries(CUES).map(
    ([name, { still, frames }]) =>
      `.${name}{animation:${name} ${LOOP_S}s linear infinite;${still}}@keyframes ${name}{${keyframes(frames)}}`,
  );
  return `<style>${[...rules, ...REPEATS].join('')}@media(prefers-reduced-motion:reduce){g[class]{animation:none}}</style>`;
}
