import { withSqlite } from '#prisma/sqlite';
import { IS_BANNED_SQL } from '#core/identity/accounts/is-banned';
import { DAY_MS } from '#core/kernel/model/time';
import type { Overview } from './model/overview';

type Counts = Overview['pilots'];

const COUNTS = `
  SELECT count(*) AS total, count(discordId) AS linked,
    count(*) FILTER (WHERE ${IS_BANNED_SQL}) AS banned,
    count(*) FILTER (WHERE createdAt > @nowMs - ${7 * DAY_MS}) AS newThisWeek,
    (SELECT count(*) FROM PilotTotals WHERE changedAt > @nowMs - ${DAY_MS}) AS activeToday,
    (SELECT count(*) FROM PilotTotals WHERE changedAt > @nowMs - ${7 * DAY_MS}) AS activeThisWeek
  FROM User`;

const BY_COMPANY =
  'SELECT companyId, count(*) AS count FROM User GROUP BY companyId ORDER BY companyId';

export default function countPilots({
  databaseFile,
  nowMs,
}: {
  databaseFile: string;
  nowMs: number;
}): Counts {
  return withSqlite(databaseFile, { readonly: true }, (sql) => ({
    ...(sql.prepare(COUNTS).get({ nowMs }) as Omit<Counts, 'byCompany'>),
    byCompany: sql.prepare<[], Counts['byCompany'][number]>(BY_COMPANY).all(),
  }));
}
