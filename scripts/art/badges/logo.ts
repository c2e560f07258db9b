import { regular, symmetric } from '../kit/outline';
import { AMBER, CYAN, INK } from '../kit/palette';
import { peak, plate } from '../kit/relief';
import { glow, icon } from '../kit/svg';

/** A ship lifting off through a docking gate. */
export function logo(): string {
  return icon(
    plate(regular(6, 62), CYAN, 8, INK),
    glow(0, 0, 48, '#1670b8'),
    peak(symmetric('0,18 9,27 0,47'), AMBER, [0, 27]),
    peak(symmetric('0,-43 33,28 0,10'), '#c9f2ff', [0, -2]),
  );
}
