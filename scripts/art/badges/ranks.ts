import { regular, starred, symmetric } from '../kit/outline';
import { AMBER, BRONZE, CYAN, INK, RED, SILVER, VIOLET, VRU } from '../kit/palette';
import { peak, plate, plates } from '../kit/relief';
import { glow, icon, place, repeat } from '../kit/svg';

const STEPS = [1, 2, 3];

function stacked(count: number, gap: number, mark: string): string {
  return repeat(count, (index) => place({ y: ((count - 1) / 2 - index) * gap }, mark));
}

function clustered(count: number, mark: string): string {
  if (count === 1) return place({ scale: 1.55 }, mark);
  if (count === 2) return place({ x: -29 }, mark) + place({ x: 29 }, mark);
  return place({ y: -27 }, mark) + place({ y: 27 }, clustered(2, mark));
}

function star(radius: number, colour: string): string {
  return peak(starred(5, radius, radius * 0.46), colour);
}

function wings(feathers: number, colour: string): string {
  const rows = ['12,-12 62,-42 58,-20 14,6', '12,4 58,-14 52,6 12,20', '10,18 50,12 42,30 8,34'];
  return rows
    .slice(0, feathers)
    .map((row) => plates(row, colour, 2.6))
    .join('');
}

function pips(count: number, colour: string): string {
  return repeat(count, (index) =>
    place({ x: (index - (count - 1) / 2) * 33, y: 43 }, peak(regular(4, 17), colour)),
  );
}

/** Each grade has a shape and a colour of its own; the step within it is a count. */
const GRADES: readonly ((step: number) => string)[] = [
  (step) =>
    place(
      { y: 8 - step * 12 },
      peak(symmetric('0,-33 34,25 0,13'), BRONZE),
      place({ y: 29 + step * 10 }, stacked(step, 20, plate(symmetric('46,-8 38,8'), BRONZE, 3))),
    ),
  (step) => stacked(step, 31, plate(symmetric('0,-26 48,2 48,26 0,-2'), VRU, 4)),
  (step) => clustered(step, plate(symmetric('0,-33 26,0 0,33'), SILVER, 9)),
  (step) => clustered(step, star(32, CYAN)),
  (step) =>
    place({ y: -12 }, wings(2, VIOLET), peak(symmetric('0,-44 22,-4 0,32'), SILVER, [0, -4])) +
    pips(step, VIOLET),
  (step) => place({ y: -14 }, wings(3, AMBER), star(35, SILVER)) + pips(step, AMBER),
];

function crest(trim: string, field: string, device: string): string {
  return [
    glow(0, 0, 64, trim),
    place({ y: 6 }, wings(3, trim)),
    plate(symmetric('0,-44 36,-30 34,26 0,60'), trim, 6, field),
    place({ y: 4 }, device),
  ].join('');
}

function crown(colour: string): string {
  return plate(symmetric('0,-63 12,-47 31,-59 26,-30'), colour, 3);
}

/** From Basic Space Pilot (rank 1) to Admin (rank 21). */
export function insignia(): string[] {
  return [
    ...GRADES.flatMap((grade) => STEPS.map((step) => grade(step))),
    crest(AMBER, INK, star(28, AMBER)),
    crest(AMBER, '#b3122f', star(28, '#fff0c2')) + crown(AMBER),
    crest(RED, INK, peak(starred(4, 31, 11), CYAN)) + crown(SILVER),
  ].map((drawing) => icon(drawing));
}
