import type { Context } from '#core/context';
import type { Snapshot } from '#core/ranking/snapshot';
import { DAYS_PER_WRITE, storeDays } from './store-days';

/**
 * Writes the changes that a snapshot found, in batches between which other writes get their turn.
 * It may stop anywhere: changes are found by comparing with the history itself, so the next ranking
 * finds the unwritten ones again.
 */
export async function recordHistory({ db }: Context, snapshot: Snapshot): Promise<void> {
  for (let skip = 0; ; skip += DAYS_PER_WRITE) {
    const days = snapshot.changes({ skip, take: DAYS_PER_WRITE });
    if (days.length === 0) return;
    await db.write((tx) => storeDays(tx, days));
  }
}
