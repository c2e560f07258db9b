import { RANK_TERMS, type RankTerm } from '#core/tables/rank-terms';
import type { CalculatorRow } from './schemas';

export type RankFigures = Record<RankTerm['key'], number>;

/** Keeps the sum of all terms a whole number that JSON and JavaScript hold exactly. */
const MAX_TERM_POINTS = Math.floor(Number.MAX_SAFE_INTEGER / RANK_TERMS.length);

function termPoints({ operation, constant, negative }: RankTerm, total: number): number {
  // Taking the remainder off first cuts toward zero without a rounding error.
  const points = operation === '*' ? total * constant : (total - (total % constant)) / constant;
  const capped = Math.min(points, MAX_TERM_POINTS);
  return negative ? 0 - capped : capped;
}

export function rankPointsOf(figures: RankFigures): number {
  const sum = RANK_TERMS.reduce((points, term) => points + termPoints(term, figures[term.key]), 0);
  return Math.max(sum, 0);
}

/** The twelve terms with their points. They add up to the rank points, unless that sum is below 0. */
export function breakDownRankPoints(figures: RankFigures): CalculatorRow[] {
  return RANK_TERMS.map((term) => ({
    name: term.name,
    total: figures[term.key],
    operation: term.operation,
    constant: term.constant,
    negative: term.negative,
    points: termPoints(term, figures[term.key]),
  }));
}
