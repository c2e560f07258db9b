import { polar, symmetric } from '../kit/outline';
import { AMBER, CYAN, INK, IRON, PINK, SILVER, STEEL, VIOLET, WHITE } from '../kit/palette';
import { seeded } from '../kit/random';
import { lamp, plate } from '../kit/relief';
import { around, disc, glow, repeat, ring } from '../kit/svg';

function galaxy(): string {
  const random = seeded(8);
  const arms = (
    count: number,
    scatterDeg: number,
    draw: (x: number, y: number, radius: number) => string,
  ): string =>
    repeat(count, (index) => {
      const radius = random(4, 94);
      const angleDeg =
        (index % 3) * 120 + radius * 3.1 + random(-scatterDeg, scatterDeg) * random(0, 1);
      return draw(...polar(radius, angleDeg), radius);
    });
  return [
    `<g opacity=".55">${arms(420, 10, (x, y, radius) => glow(x, y, random(6, 14), radius < 40 ? PINK : CYAN))}</g>`,
    arms(1500, 36, (x, y) => disc(x, y, random(0.15, 0.6), WHITE)),
    glow(0, 0, 46, AMBER),
    glow(0, 0, 30, WHITE),
  ].join('');
}

/** A jump gate in which a new galaxy winds up. */
export function gate(): string {
  return [
    glow(0, 0, 260, CYAN),
    disc(0, 0, 104, '#14106b'),
    glow(0, 0, 130, VIOLET),
    galaxy(),
    ring(110, INK, 22),
    ring(100, CYAN, 2.5),
    around(24, plate(symmetric('14.5,-121 12.5,-103'), STEEL, 2, IRON)),
    ring(111, CYAN, 2, '12 17.06'),
    around(6, plate(symmetric('7,-142 15,-124 12,-100 0,-90'), SILVER, 3), lamp(0, -116, 4, AMBER)),
  ].join('');
}
