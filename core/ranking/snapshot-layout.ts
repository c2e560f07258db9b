import type { Board } from '#core/tables/boards';
import type { RankFigures } from './model/rank-points';

/*
 * A snapshot is a SQLite file of ids and numbers, which never changes once it is published.
 *
 *   standing       one row per ranked pilot; `seat` numbers them in order of registration
 *   <boardTable>   (position, seat), one table per board and company
 *   rung           per company and rank, the seat and points of its lowest holder
 *   promotion      pilots who hold a higher rank than in the hour before
 *
 * A position is a row id, so the last page of a board costs what the first does.
 */

/** In place of a company: the board of everyone. */
export const ALL_COMPANIES = 0;

export function boardTable(board: Board, companyId: number): string {
  return `"${board}/${companyId}"`;
}

export interface Standing extends RankFigures {
  seat: number;
  userId: string;
  companyId: number;
  rank: number;
  rankPoints: number;
  galaxyGatesCompleted: number;
}
