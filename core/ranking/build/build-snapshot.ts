import { withSqlite, type SqliteConnection } from '#prisma/sqlite';
import type { Role } from '#core/accounts/model/fields';
import { DAY_MS } from '#core/model/time';
import { RANK_TERMS } from '#core/tables/rank-terms';
import { LOWEST_RANK } from '#core/tables/ranks';
import { obstacleToRanking } from '../eligibility';
import { rankInCompany } from '../model/company-rank';
import { levelOf } from '../model/level';
import { RANKED_TOTALS, rankPointsOf, type RankFigures } from '../model/rank-points';
import { LAYOUT_VERSION } from '../snapshot-layout';
import { findChanges } from './find-changes';
import { assignRanks, sortBoards } from './sort-boards';
import { sortGainers } from './sort-gainers';

export interface SnapshotJob {
  file: string;
  databaseFile: string;
  /** The last snapshot of an earlier hour, against which promotions are counted. */
  baselineFile?: string;
  takenAt: Date;
  seasonStartedAt: Date | null;
}

const TERMS = RANK_TERMS.map(({ key }) => key);

/** Lends SQL the rules, so that they are written once. */
function defineFunctions(sql: SqliteConnection, { takenAt }: SnapshotJob): void {
  const figures = {} as RankFigures;
  sql.function('level_of', levelOf);
  sql.function('rank_in_company', rankInCompany);
  sql.function('rank_points', { varargs: true }, (...values: number[]) => {
    for (const [index, key] of TERMS.entries()) figures[key] = values[index] ?? 0;
    return rankPointsOf(figures);
  });
  sql.function(
    'is_ranked',
    (
      role: Role,
      companyId: number,
      admitted: number,
      bannedAt: number | null,
      bannedUntil: number | null,
    ) =>
      Number(
        !obstacleToRanking(
          { role, companyId, admitted: admitted === 1, bannedAt, bannedUntil },
          takenAt,
        ),
      ),
  );
}

/** The one statement that reads the live totals, so every figure is of the same moment. */
function copyStandings(sql: SqliteConnection, { takenAt, seasonStartedAt }: SnapshotJob): number {
  const columns = [...RANKED_TOTALS, 'level', 'daysSinceRegistration'];
  sql.exec(`
    CREATE TABLE standing (seat INTEGER PRIMARY KEY, userId TEXT, companyId INT, rank INT, rankPoints INT,
      ${columns.map((column) => `${column} INT`).join()})`);
  const { changes } = sql
    .prepare(
      `
      INSERT INTO standing (userId, companyId, rank, rankPoints, ${columns.join()})
      SELECT id, companyId, ${LOWEST_RANK}, rank_points(${TERMS.join()}), ${columns.join()} FROM (
        SELECT id, companyId, createdAt, User.rowid AS arrival,
          ${RANKED_TOTALS.map((key) => `coalesce(${key}, 0) AS ${key}`).join()},
          level_of(coalesce(experience, 0)) AS level,
          max(0, CAST((:nowMs - max(createdAt, :seasonStartMs)) / ${DAY_MS} AS INT)) AS daysSinceRegistration
        FROM live.User LEFT JOIN live.PilotTotals ON userId = id
        WHERE is_ranked(role, companyId, admitted, bannedAt, bannedUntil)
      ) ORDER BY createdAt, arrival`,
    )
    .run({ nowMs: takenAt.getTime(), seasonStartMs: seasonStartedAt?.getTime() ?? 0 });
  sql.exec('CREATE UNIQUE INDEX standing_user ON standing (userId)');
  return changes;
}

function findPromotions(sql: SqliteConnection, baselineFile: string | undefined): void {
  sql.exec('CREATE TABLE promotion (position INTEGER PRIMARY KEY, seat INT)');
  if (!baselineFile) return;
  sql.prepare('ATTACH ? AS baseline').run(baselineFile);
  sql.exec(`
    INSERT INTO promotion (seat)
    SELECT now.seat FROM main.standing now JOIN baseline.standing before USING (userId)
    WHERE now.rank > before.rank AND now.companyId = before.companyId
    ORDER BY now.rank DESC, now.rankPoints DESC`);
}

/** Writes a snapshot file and returns how many pilots it ranks. It blocks: call it in a worker. */
export function buildSnapshot(job: SnapshotJob): number {
  return withSqlite(job.file, {}, (sql) => {
    // Nobody reads the file until it is whole, so it needs no journal.
    sql.exec('PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF; PRAGMA temp_store = MEMORY');
    sql.pragma(`user_version = ${LAYOUT_VERSION}`);
    defineFunctions(sql, job);
    sql.prepare('ATTACH ? AS live').run(job.databaseFile);
    const pilotCount = copyStandings(sql, job);
    findChanges(sql, job.takenAt);
    sortGainers(sql, job.takenAt);
    sql.exec('DETACH live');

    assignRanks(sql);
    sortBoards(sql);
    findPromotions(sql, job.baselineFile);
    return pilotCount;
  });
}
