import type { Transaction } from '#prisma/database';
import { inBatches } from '#core/kernel/model/pauses';

/** The report that brings them to this many adds them up. Other writes then wait half a second. */
export const MAX_PENDING_GAINS = 100_000;

/** Whoever is further behind reads all scores again, which costs about as much. */
export const KEPT_CHANGES = 100_000;

/** A statement keeps a copy of each page that it changes. */
const GAINS_PER_STATEMENT = 5000;

/** How many there are at most, without reading them. Null for none. */
export const COUNT_PENDING =
  'SELECT (SELECT max(id) FROM PendingGain) - min(id) + 1 AS count FROM PendingGain';

/**
 * Adds all pending gains to the scores, except those of a pilot who is gone. The pilots of one
 * report lie all over the scores' index, so each would cost a page of it. Those of many reports,
 * taken in its order, share their pages.
 */
export async function addUpGains(tx: Transaction): Promise<void> {
  const [sorted] = await tx.$queryRaw<[{ ids: string }]>`
    SELECT json_group_array(id ORDER BY userId, id) AS ids FROM PendingGain`;
  for (const ids of inBatches(JSON.parse(sorted.ids) as number[], GAINS_PER_STATEMENT))
    await tx.$executeRaw`
      INSERT INTO CompetitionScore (competitionId, userId, teamId, gain, reachedAt)
      SELECT competitionId, userId, teamId, gain, reachedAt
      FROM json_each(${JSON.stringify(ids)}) CROSS JOIN PendingGain pending ON pending.id = value
      WHERE userId IN (SELECT id FROM User)
      ON CONFLICT DO UPDATE SET gain = gain + excluded.gain, reachedAt = excluded.reachedAt`;
  await tx.pendingGain.deleteMany();
  await tx.$executeRaw`
    DELETE FROM ScoreChange WHERE id <= (SELECT max(id) FROM ScoreChange) - ${KEPT_CHANGES}`;
}
