import { AMBER, CYAN, EIC, MMO, PINK, VIOLET } from '../kit/palette';
import { glow, place, svg, type Placement } from '../kit/svg';
import { pet } from '../ships/companions';
import { FLEET } from '../ships/fleet';
import { ship, type Blueprint } from '../ships/ship';
import { gate } from './gate';
import { planet } from './planet';
import { cloud, sky, SKY, sun } from './sky';
import { station } from './station';

const WIDE = `0 0 ${SKY.width} ${SKY.height}`;
const BANNER = `0 0 ${SKY.width} ${SKY.width / 2}`;
const AZURE = '#1f6bff';
const INDIGO = '#7a35ff';

function flying(blueprint: Blueprint, placement: Placement): string {
  return place(placement, ship(blueprint, 70));
}

/** The page covers the middle and dims everything, so these are vivid and busy at the edges. */
export const BACKGROUNDS = {
  main: () =>
    svg(
      WIDE,
      sky(
        1,
        cloud({ x: 900, y: 480, scale: 1.7, turnDeg: -20 }, AZURE, 3),
        cloud({ x: 1600, y: 200, turnDeg: 20 }, PINK, 5),
        cloud({ x: 900, y: 950, turnDeg: -10 }, INDIGO, 6),
        cloud({ x: 300, y: 420, turnDeg: -35 }, CYAN, 9),
      ),
      sun(520, 170, CYAN),
      place(
        { x: 1660, y: 960, scale: 4.4, turnDeg: -12 },
        planet({ seed: 4, ground: '#35b5ff', air: '#8be9ff' }),
      ),
      place({ x: 1740, y: 270, scale: 0.55 }, planet({ seed: 7, ground: AMBER, air: PINK })),
      place({ x: 290, y: 800, scale: 1.05, turnDeg: -12 }, station()),
    ),
  landing: () =>
    svg(
      WIDE,
      sky(
        2,
        cloud({ x: 1000, y: 500, scale: 1.7, turnDeg: 15 }, INDIGO, 12),
        cloud({ x: 1600, y: 750, scale: 1.2, turnDeg: -30 }, AZURE, 13),
        cloud({ x: 350, y: 300, scale: 1.1, turnDeg: -20 }, PINK, 14),
        cloud({ x: 1550, y: 260, scale: 0.9, turnDeg: 20 }, CYAN, 15),
      ),
      sun(230, 170, AMBER),
      place(
        { x: 320, y: 900, scale: 3.6, turnDeg: -18 },
        planet({ seed: 21, ground: '#ff9447', air: AMBER, rings: true }),
      ),
      place({ x: 1620, y: 310, scale: 1.1, turnDeg: 12 }, station()),
      flying(FLEET.goliath, { x: 1640, y: 900, scale: 1.2, turnDeg: 10 }),
      flying(FLEET.liberator, { x: 1790, y: 780, scale: 0.7, turnDeg: -8 }),
    ),
};

export const NEWS = {
  pet: () =>
    svg(
      BANNER,
      sky(
        3,
        cloud({ x: 900, y: 400, scale: 1.3, turnDeg: -15 }, AZURE, 22),
        cloud({ x: 1400, y: 300, scale: 0.7 }, CYAN, 23),
      ),
      place(
        { x: 1750, y: 900, scale: 4, turnDeg: -10 },
        planet({ seed: 5, ground: '#2fc79a', air: CYAN }),
      ),
      flying(FLEET.goliath, { x: 810, y: 410, scale: 4.2, turnDeg: 52 }),
      glow(1200, 380, 300, CYAN),
      place({ x: 1200, y: 380, scale: 2.3, turnDeg: 12 }, pet()),
    ),
  return: () =>
    svg(
      BANNER,
      sky(
        4,
        cloud({ x: 900, y: 450, scale: 1.3, turnDeg: -15 }, INDIGO, 31),
        cloud({ x: 500, y: 250, scale: 0.8 }, MMO, 32),
      ),
      sun(520, 190, AMBER),
      place(
        { x: 1560, y: 1060, scale: 5.6, turnDeg: -10 },
        planet({ seed: 9, ground: EIC, air: CYAN }),
      ),
      place({ x: 1130, y: 370, scale: 1.4, turnDeg: 10 }, station()),
      flying(FLEET.spearhead, { x: 740, y: 340, scale: 0.8, turnDeg: 84 }),
      flying(FLEET.vengeance, { x: 400, y: 430, scale: 1.2, turnDeg: 80 }),
      flying(FLEET.liberator, { x: 900, y: 620, scale: 1.1, turnDeg: 48 }),
      flying(FLEET.goliath, { x: 630, y: 560, scale: 2, turnDeg: 68 }),
    ),
  reset: () =>
    svg(
      BANNER,
      sky(
        5,
        cloud({ x: 960, y: 430, scale: 1.3, turnDeg: 12 }, VIOLET, 41),
        cloud({ x: 1500, y: 520, scale: 0.8, turnDeg: -25 }, PINK, 42),
        cloud({ x: 400, y: 350, scale: 0.8 }, AZURE, 43),
      ),
      place({ x: 960, y: 420, scale: 2.4, turnDeg: 30 }, gate()),
      flying(FLEET.phoenix, { x: 440, y: 560, scale: 1.3, turnDeg: 74 }),
      flying(FLEET.piranha, { x: 1480, y: 290, scale: 0.9, turnDeg: -104 }),
    ),
};
