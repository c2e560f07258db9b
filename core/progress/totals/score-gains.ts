import type { Transaction } from '#prisma/database';
import { TOTAL_KEYS, type TotalKey } from '#core/kernel/tables/totals';
import { clanAtSql, companyAtSql } from './team-at';

/** Whoever is further behind reads all scores again, which costs about as much. */
export const KEPT_CHANGES = 100_000;

/** Totals as of the start were earned before it, and those as of the end inside. */
const CONTESTS = `
  SELECT id AS competitionId, metric, scope, at FROM Competition, (SELECT CAST(? AS INTEGER) AS at)
  WHERE stage IN ('scheduled', 'running') AND startsAt < at AND at <= endsAt`;

/** Null drops the gain, as when it was earned in no clan. */
const TEAM_ID = `CASE scope
  WHEN 'pilots' THEN ''
  WHEN 'clans' THEN ${clanAtSql('pilotId')}
  ELSE CAST(${companyAtSql('pilotId')} AS TEXT) END`;

const gainSql = (key: TotalKey): string =>
  `(value ->> ${TOTAL_KEYS.indexOf(key) + 1}) - coalesce(old.${key}, 0) AS ${key}`;

// All competitions in one pass over the pilots, because a pilot's scores share a page of the index.
// Without MATERIALIZED, SQLite would work out a gain or a team wherever it is named.
const upsertSql = (metrics: TotalKey[]): string => `
  WITH contest AS MATERIALIZED (${CONTESTS}),
  pilot AS MATERIALIZED (
    SELECT value ->> 0 AS pilotId, reportedAt, ${metrics.map(gainSql).join()}
    FROM jsonb_each(?) LEFT JOIN PilotTotals old ON old.userId = value ->> 0),
  change AS MATERIALIZED (
    SELECT competitionId, pilotId, ${TEAM_ID} AS teamId,
      CASE metric ${metrics.map((key) => `WHEN '${key}' THEN ${key}`).join(' ')} END AS gain, at
    FROM pilot CROSS JOIN contest WHERE gain != 0 AND coalesce(reportedAt, at) <= at)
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
  const contests = await tx.$queryRawUnsafe<{ metric: string }[]>(CONTESTS, at.getTime());
  const metrics = TOTAL_KEYS.filter((key) => contests.some(({ metric }) => metric === key));
  if (metrics.length === 0) return;
  await tx.$executeRawUnsafe(upsertSql(metrics), at.getTime(), rowsJson);
  await tx.$executeRaw`
    DELETE FROM ScoreChange WHERE id <= (SELECT max(id) FROM ScoreChange) - ${KEPT_CHANGES}`;
}
