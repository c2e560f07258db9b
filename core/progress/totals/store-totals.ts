import type { Transaction } from '#prisma/database';
import { TOTAL_KEYS } from '#core/kernel/tables/totals';
import type { Totals } from './model/totals';
import { scoreGains } from './score-gains';

export type TotalsUpdate = Partial<Totals> & { userId: string };

const perTotal = (sql: (key: string, index: number) => string, separator = ', '): string =>
  TOTAL_KEYS.map(sql).join(separator);

/** Each row is a JSON array of these, with null for a total that stays as it is. */
const FIELDS = ['userId', ...TOTAL_KEYS] as const;

const UPSERT = `
  INSERT INTO PilotTotals (userId, reportedAt, changedAt, ${perTotal((key) => key)})
  SELECT value ->> 0, at, at, ${perTotal((key, index) => `coalesce(value ->> ${index + 1}, old.${key}, 0)`)}
  FROM (SELECT CAST(? AS INTEGER) AS at), jsonb_each(?) LEFT JOIN PilotTotals old ON old.userId = value ->> 0
  WHERE old.userId IS NULL OR old.reportedAt <= at
  ON CONFLICT DO UPDATE SET
    reportedAt = excluded.reportedAt,
    changedAt = iif(${perTotal((key) => `${key} = excluded.${key}`, ' AND ')}, changedAt, excluded.changedAt),
    ${perTotal((key) => `${key} = excluded.${key}`)}`;

/**
 * Stores totals as of `at`, in one statement, for pilots who have none newer. Each pilot may appear
 * once. Resolves to how many were stored. What they change counts in competitions, unless they are
 * only what imported pilots bring along.
 */
export async function storeTotals(
  tx: Transaction,
  at: Date,
  updates: readonly TotalsUpdate[],
  { areBroughtAlong = false } = {},
): Promise<number> {
  // In the order of the indexes, which the statements then pass through once.
  const rows = updates
    .toSorted((one, other) => (one.userId < other.userId ? -1 : 1))
    .map((update) => FIELDS.map((field) => update[field]));
  const rowsJson = JSON.stringify(rows);
  if (!areBroughtAlong) await scoreGains(tx, at, rowsJson);
  return tx.$executeRawUnsafe(UPSERT, at.getTime(), rowsJson);
}
