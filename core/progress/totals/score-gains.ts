import type { Transaction } from '#prisma/database';
import { TOTAL_KEYS } from './model/totals';
import { clanAtSql, companyAtSql } from './team-at';

/** Whoever is further behind reads all scores again, which costs about as much. */
export const KEPT_CHANGES = 100_000;

/** Totals as of the start were earned before it, and those as of the end inside. */
const CONTESTS = `
  SELECT id AS competitionId, metric, scope, at FROM Competition, (SELECT CAST(? AS INTEGER) AS at)
  WHERE stage IN ('scheduled', 'running') AND startsAt < at AND at <= endsAt`;

const GAIN = `CASE metric ${TOTAL_KEYS.map(
  (key, index) => `WHEN '${key}' THEN (value ->> ${index + 1}) - coalesce(old.${key}, 0)`,
).join(' ')} END`;

/** Null drops the gain, as when it was earned in no clan. */
const TEAM_ID = `CASE scope
  WHEN 'pilots' THEN ''
  WHEN 'clans' THEN ${clanAtSql('value ->> 0')}
  ELSE CAST(${companyAtSql('value ->> 0')} AS TEXT) END`;

// All competitions in one pass over the pilots, because a pilot's scores share a page of the index.
const UPSERT = `
  WITH contest AS MATERIALIZED (${CONTESTS}),
  change AS MATERIALIZED (
    SELECT competitionId, value ->> 0 AS pilotId, ${TEAM_ID} AS teamId, ${GAIN} AS gain, at
    FROM jsonb_each(?) LEFT JOIN PilotTotals old ON old.userId = value ->> 0 CROSS JOIN contest
    WHERE gain != 0 AND (old.userId IS NULL OR old.reportedAt <= at))
  INSERT INTO CompetitionScore (competitionId, userId, teamId, gain, reachedAt)
  SELECT * FROM change WHERE teamId IS NOT NULL
  ON CONFLICT DO UPDATE SET gain = gain + excluded.gain, reachedAt = excluded.reachedAt`;

/**
 * Adds what the rows of `storeTotals` change to the competitions in whose span `at` lies.
 *
 * This is no reaction to a fact, because it needs the totals that are about to be replaced. Reading
 * them for a fact would slow every report down, also while nobody competes.
 */
export async function scoreGains(tx: Transaction, at: Date, rowsJson: string): Promise<void> {
  const contests = await tx.$queryRawUnsafe<unknown[]>(CONTESTS, at.getTime());
  if (contests.length === 0) return;
  await tx.$executeRawUnsafe(UPSERT, at.getTime(), rowsJson);
  await tx.$executeRaw`
    DELETE FROM ScoreChange WHERE id <= (SELECT max(id) FROM ScoreChange) - ${KEPT_CHANGES}`;
}
