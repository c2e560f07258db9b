import { formatWhole } from '#core/kernel/model/format';
import { t } from '#core/kernel/model/translate';
import { RANK_TERMS, type RankTerm } from '#core/kernel/tables/rank-terms';
import { TOTAL_KEYS } from '#core/kernel/tables/totals';
import { levelOf } from './level';
import type { CalculatorRow } from './schemas';

export type RankFigures = Record<RankTerm['key'], number>;

/** The game's totals that rankings and the history go by: all but the balances. */
export const RANKED_TOTALS = TOTAL_KEYS.filter((key) => key !== 'credits' && key !== 'uridium');

export type RankedTotals = Record<(typeof RANKED_TOTALS)[number], number>;

export function figuresOf(totals: RankedTotals, daysSinceRegistration: number): RankFigures {
  // Adding properties after a spread is over ten times slower, and the demo does this millions of times.
  return Object.assign({}, totals, { level: levelOf(totals.experience), daysSinceRegistration });
}

/** Keeps the sum of all terms a whole number that JSON and JavaScript hold exactly. */
export const MAX_TERM_POINTS = Math.floor(Number.MAX_SAFE_INTEGER / RANK_TERMS.length);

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

/** The twelve terms, and a row that lifts their sum if it is below 0. They add up to the rank points. */
export function breakDownRankPoints(figures: RankFigures): CalculatorRow[] {
  const terms = RANK_TERMS.map((term) => ({
    name: t(term.name),
    total: figures[term.key],
    operation: term.operation,
    constant: term.constant,
    negative: term.negative,
    points: termPoints(term, figures[term.key]),
  }));
  const lift = -terms.reduce((sum, { points }) => sum + points, 0);
  if (lift <= 0) return terms;
  return [
    ...terms,
    {
      name: t('Lifted to 0'),
      total: lift,
      operation: '*',
      constant: 1,
      negative: false,
      points: lift,
    },
  ];
}

/** "250,000 ÷ 100,000". */
export function describeCalculation({ total, operation, constant }: CalculatorRow): string {
  return `${formatWhole(total)} ${operation === '*' ? '×' : '÷'}\u00A0${formatWhole(constant)}`;
}
