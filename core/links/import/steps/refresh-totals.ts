import { prepared, type SqliteConnection } from '#prisma/sqlite';
import { TOTAL_KEYS } from '#core/kernel/tables/totals';
import type { Totals } from '#core/progress/totals/model/totals';
import { storeTotals, type TotalsUpdate } from '#core/progress/totals/store-totals';
import { runStep, type Run } from '../run';
import type { Source, SourcePilot } from '../source';

const SELECT_TOTALS = `
  SELECT id, ${TOTAL_KEYS.map((key) => `coalesce(${key}, 0) AS ${key}`).join(', ')}
  FROM User LEFT JOIN PilotTotals ON userId = id WHERE externalId = ?`;

/** The pilot's totals, if they differ from those here. */
export function findNewTotals(
  sql: SqliteConnection,
  { externalId, totals }: Pick<SourcePilot, 'externalId' | 'totals'>,
): TotalsUpdate | null {
  const stored = prepared<Totals & { id: string }>(sql, SELECT_TOTALS).get(externalId);
  if (!stored || TOTAL_KEYS.every((key) => (totals[key] ?? stored[key]) === stored[key]))
    return null;
  return { userId: stored.id, ...totals };
}

/** Writes only the pilots whose totals differ, which in an hour are few. */
export function refreshTotals(run: Run, { pilots, readAt }: Source): Promise<void> {
  return runStep(run, pilots, {
    task: 'Refreshing totals',
    batchSize: 1000,
    isDue: (sql, pilot) => findNewTotals(sql, pilot) !== null,
    async write({ tx, sql, tally }, batch) {
      const updates = batch.flatMap((pilot) => findNewTotals(sql, pilot) ?? []);
      tally.totals += await storeTotals(tx, readAt, updates);
    },
  });
}
