import type { Transaction } from '#prisma/database';
import type { TotalKey } from '#core/kernel/tables/totals';
import { addUpGains, COUNT_PENDING, MAX_PENDING_GAINS } from './pending-gains';
import { clanAtSql, companyAtSql } from './team-at';

/** JSON with an array for each pilot: the id, then the totals in `keys`. Null leaves one as it is. */
export interface TotalsRows {
  keys: TotalKey[];
  json: string;
}

/** Totals as of the start were earned before it, and those as of the end inside. */
const CONTESTS = `
  SELECT id AS competitionId, metric, scope, at FROM Competition, (SELECT CAST(? AS INTEGER) AS at)
  WHERE stage IN ('scheduled', 'running') AND startsAt < at AND at <= endsAt`;

/** Null for a gain that was earned in no clan or company. `OR IGNORE` drops such a row. */
const TEAM_ID = `CASE scope
  WHEN 'pilots' THEN ''
  WHEN 'clans' THEN ${clanAtSql('pilotId')}
  ELSE CAST(${companyAtSql('pilotId')} AS TEXT) END`;

const gainSql = (key: TotalKey, keys: TotalKey[]): string =>
  `(value ->> ${keys.indexOf(key) + 1}) - coalesce(old.${key}, 0) AS ${key}`;

// Without MATERIALIZED, SQLite would work out a gain wherever it is named.
const insertSql = (keys: TotalKey[], metrics: TotalKey[]): string => `
  WITH contest AS MATERIALIZED (${CONTESTS}),
  pilot AS MATERIALIZED (
    SELECT value ->> 0 AS pilotId, reportedAt, ${metrics.map((key) => gainSql(key, keys)).join()}
    FROM jsonb_each(?) LEFT JOIN PilotTotals old ON old.userId = value ->> 0)
  INSERT OR IGNORE INTO PendingGain (competitionId, userId, teamId, gain, reachedAt)
  SELECT competitionId, pilotId, ${TEAM_ID},
    CASE metric ${metrics.map((key) => `WHEN '${key}' THEN ${key}`).join(' ')} END AS gain, at
  FROM pilot CROSS JOIN contest WHERE gain != 0 AND coalesce(reportedAt, at) <= at`;

/**
 * Notes what the rows of `storeTotals` change for the competitions in whose span `at` lies.
 *
 * This is no reaction to a fact, because it needs the totals that are about to be replaced. Reading
 * them for a fact would slow every report down, also while nobody competes.
 */
export async function scoreGains(
  tx: Transaction,
  at: Date,
  { keys, json }: TotalsRows,
): Promise<void> {
  const contests = await tx.$queryRawUnsafe<{ metric: string }[]>(CONTESTS, at.getTime());
  const metrics = keys.filter((key) => contests.some(({ metric }) => metric === key));
  if (metrics.length === 0) return;
  await tx.$executeRawUnsafe(insertSql(keys, metrics), at.getTime(), json);
  const [pending] = await tx.$queryRawUnsafe<[{ count: bigint | null }]>(COUNT_PENDING);
  if (Number(pending.count) >= MAX_PENDING_GAINS) await addUpGains(tx);
}
