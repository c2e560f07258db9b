import { regular, symmetric } from '../kit/outline';
import { paint } from '../kit/paint';
import { AMBER, CYAN, INK, IRON, SILVER, STEEL, VRU } from '../kit/palette';
import { exhaust, lamp, neon, plate, plates } from '../kit/relief';
import { box, disc, line } from '../kit/svg';

export function pet(): string {
  return [
    exhaust(0, 32, 9, 30, CYAN),
    box(-12, 22, 24, 13, paint('tube', IRON), 4),
    plates('14,-26 32,-54 31,-16', AMBER),
    plates('28,-8 44,-12 57,8 54,32 42,14 28,14', STEEL, 2.4),
    plates('46,-3 57,8 54,32 46,17', AMBER, 1.2),
    disc(0, -4, 35, INK),
    disc(0, -4, 34, paint('orb', SILVER)),
    line('M-9-36v9M9-36v9M-18 21q18 8 36 0', IRON, 1.2),
    box(-4, -37, 8, 11, paint('metal', AMBER)),
    box(-27, -20, 54, 32, IRON, 16),
    box(-25, -18, 50, 28, INK, 14),
    neon('M-16-1q5-11 10 0M6-1q5-11 10 0', CYAN, 3.4),
  ].join('');
}

export function drone(): string {
  return [
    exhaust(0, 28, 6, 30, CYAN),
    plates('10,-6 36,-10 36,10 10,14', IRON),
    plates('30,-18 26,-52 48,-22 52,12 32,42', SILVER, 3),
    plates('38,-14 43,-16 45,10 38,20', CYAN, 0.8),
    plate(symmetric('0,-36 12,-18 12,20 7,32'), STEEL),
    plate(regular(6, 22), SILVER, 4, IRON),
    lamp(0, 0, 9, CYAN),
  ].join('');
}

export function repairBot(): string {
  return [
    exhaust(0, 30, 8, 28, CYAN),
    line('M-26 6-46 14-48-14M26 6 46 14 48-14', IRON, 8),
    line('M-26 6-46 14-48-14M26 6 46 14 48-14', STEEL, 3),
    plates('38,-36 43,-36 44,-24 52,-24 53,-36 58,-36 59,-19 52,-11 44,-11 37,-19', SILVER, 1.4),
    plate(symmetric('13,-46 20,-38 20,-18'), STEEL, 3, IRON),
    neon('M-9-33H9', VRU, 4),
    plate(symmetric('22,-21 31,-11 29,20 15,35'), SILVER, 4),
    plate(symmetric('5,-10 5,1 16,1 16,11 5,11 5,22'), VRU, 1.5),
  ].join('');
}
