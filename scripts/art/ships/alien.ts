import { symmetric } from '../kit/outline';
import { IRON, PINK, VIOLET } from '../kit/palette';
import { lamp, peak, plates } from '../kit/relief';
import { glow } from '../kit/svg';

export function alien(): string {
  return [
    glow(0, 0, 70, VIOLET),
    plates('8,10 30,22 34,56 18,30', VIOLET),
    plates('10,-10 32,-18 22,-60 52,-20 40,10 12,16', IRON, 2.5),
    plates('37,-18 31,-42 48,-19 39,3', PINK, 1),
    peak(symmetric('0,-36 19,-8 14,20 0,48'), VIOLET),
    lamp(0, -2, 7, PINK),
  ].join('');
}
