import type { Transaction } from '#prisma/database';
import type { Context } from '#core/kernel/context';
import { RANKED_TOTALS, type RankedTotals } from './model/rank-points';
import type { Snapshot } from './snapshot';

/**
 * Writes the changes that a snapshot found, in batches between which other writes get their turn.
 * It may stop anywhere: changes are found by comparing with the history itself, so the next ranking
 * finds the unwritten ones again.
 */
export async function recordHistory({ db }: Context, snapshot: Snapshot): Promise<void> {
  for (let skip = 0; ; skip += DAYS_PER_WRITE) {
    const days = snapshot.changes(COLUMNS, { skip, take: DAYS_PER_WRITE });
    if (days === '[]') return;
    await db.write((tx) => tx.$executeRawUnsafe(UPSERT, days));
  }
}

export interface PilotDay extends RankedTotals {
  userId: string;
  /** The start of the UTC day, in milliseconds. */
  day: number;
  position: number;
  rank: number;
  rankPoints: number;
}

/** Each row may dirty a page of its own, and other writes wait for this many. */
export const DAYS_PER_WRITE = 1500;

const FIGURES = ['rank', 'position', 'rankPoints', ...RANKED_TOTALS] as const;
const COLUMNS = ['userId', 'day', ...FIGURES] as const;

const UPSERT = `
  INSERT INTO PilotDay (peakRank, bestPosition, ${COLUMNS.join()})
  SELECT value ->> ${COLUMNS.indexOf('rank')}, value ->> ${COLUMNS.indexOf('position')},
    ${COLUMNS.map((_, index) => `value ->> ${index}`).join()}
  FROM jsonb_each(?) WHERE EXISTS (SELECT 1 FROM User WHERE User.id = value ->> 0)
  ON CONFLICT DO UPDATE SET
    peakRank = max(peakRank, excluded.rank),
    bestPosition = min(bestPosition, excluded.position),
    ${FIGURES.map((column) => `${column} = excluded.${column}`).join()}`;

/** Stores days in one statement, leaving out those of pilots who have been deleted meanwhile. */
export function storeDays(tx: Transaction, days: readonly PilotDay[]): Promise<number> {
  const rows = days.map((day) => COLUMNS.map((column) => day[column]));
  return tx.$executeRawUnsafe(UPSERT, JSON.stringify(rows));
}
