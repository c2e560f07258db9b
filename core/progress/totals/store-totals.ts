import type { Transaction } from '#prisma/database';
import { TOTAL_KEYS, type TotalKey } from '#core/kernel/tables/totals';
import type { Totals } from './model/totals';
import { scoreGains, type TotalsRows } from './score-gains';

export type TotalsUpdate = Partial<Totals> & { userId: string };

function toRows(updates: readonly TotalsUpdate[]): TotalsRows {
  const keys = TOTAL_KEYS.filter((key) => updates.some((update) => update[key] !== undefined));
  const fields = ['userId', ...keys] as const;
  // In the order of the indexes, which the statements then pass through once.
  const rows = updates
    .toSorted((one, other) => (one.userId < other.userId ? -1 : 1))
    .map((update) => fields.map((field) => update[field]));
  return { keys, json: JSON.stringify(rows) };
}

function upsertSql(keys: TotalKey[]): string {
  const perKey = (sql: (key: TotalKey, index: number) => string): string => keys.map(sql).join('');
  return `
    INSERT INTO PilotTotals (userId, reportedAt, changedAt ${perKey((key) => `, ${key}`)})
    SELECT value ->> 0, at, at ${perKey((key, index) => `, coalesce(value ->> ${index + 1}, old.${key}, 0)`)}
    FROM (SELECT CAST(? AS INTEGER) AS at), jsonb_each(?) LEFT JOIN PilotTotals old ON old.userId = value ->> 0
    WHERE old.userId IS NULL OR old.reportedAt <= at
    ON CONFLICT DO UPDATE SET
      reportedAt = excluded.reportedAt,
      changedAt = iif(true ${perKey((key) => ` AND ${key} = excluded.${key}`)}, changedAt, excluded.changedAt)
      ${perKey((key) => `, ${key} = excluded.${key}`)}`;
}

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
  const rows = toRows(updates);
  if (!areBroughtAlong) await scoreGains(tx, at, rows);
  return tx.$executeRawUnsafe(upsertSql(rows.keys), at.getTime(), rows.json);
}
