import { withSqlite, type SqliteConnection } from '#prisma/sqlite';
import { DAY_MS } from '#core/kernel/model/time';
import { GENERAL } from '#core/kernel/tables/ranks';
import type { Role } from '#core/kernel/tables/roles';
import { obstacleToRanking } from '../eligibility';
import { levelOf } from '../model/level';
import { RANKED_TOTALS } from '../model/rank-points';
import { LAYOUT_VERSION, PROMOTIONS } from '../snapshot-layout';
import { findChanges } from './find-changes';
import { pointsSql } from './points-sql';
import { readColumns, storeList } from './lists';
import { readStandings, sortBoards } from './sort-boards';
import { sortGainers } from './sort-gainers';

export interface SnapshotJob {
  file: string;
  databaseFile: string;
  /** The last snapshot of an earlier hour, against which promotions are counted. */
  baselineFile?: string;
  takenAt: Date;
  seasonStartedAt: Date | null;
}

export interface BuiltSnapshot {
  pilotCount: number;
  generals: { companyId: number; userId: string }[];
}

/** The files are visited out of order. Mapped, they are read from the system's cache and not copied. */
const MAX_MAPPED_BYTES = 2 ** 31;
const CACHE_KB = 4000;

/** Lets SQL call the rules, so that they are written once. */
function defineFunctions(sql: SqliteConnection, { takenAt }: SnapshotJob): void {
  sql.function('level_of', levelOf);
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

/**
 * The one statement that reads the live totals, so every figure is of the same moment. The LIMIT
 * keeps SQLite from merging the two queries and working out each level twice. The rank only holds
 * the place for the real one.
 */
function copyStandings(sql: SqliteConnection, { takenAt, seasonStartedAt }: SnapshotJob): number {
  const columns = [...RANKED_TOTALS, 'level', 'daysSinceRegistration'];
  sql.exec(`
    CREATE TABLE standing (seat INTEGER PRIMARY KEY, userId TEXT, companyId INT, rank INT, rankPoints INT,
      ${columns.map((column) => `${column} INT`).join()})`);
  const { changes } = sql
    .prepare(
      `
      INSERT INTO standing (userId, companyId, rank, rankPoints, ${columns.join()})
      SELECT id, companyId, ${GENERAL}, ${pointsSql((key) => key)}, ${columns.join()} FROM (
        SELECT id, companyId,
          ${RANKED_TOTALS.map((key) => `coalesce(${key}, 0) AS ${key}`).join()},
          CAST(level_of(coalesce(experience, 0)) AS INT) AS level,
          max(0, CAST((:nowMs - max(createdAt, :seasonStartMs)) / ${DAY_MS} AS INT)) AS daysSinceRegistration
        FROM live.User LEFT JOIN live.PilotTotals ON userId = id
        WHERE is_ranked(role, companyId, admitted, bannedAt, bannedUntil)
        ORDER BY createdAt, User.rowid LIMIT -1
      )`,
    )
    .run({ nowMs: takenAt.getTime(), seasonStartMs: seasonStartedAt?.getTime() ?? 0 });
  sql.exec('CREATE UNIQUE INDEX standing_user ON standing (userId)');
  return changes;
}

function findPromotions(sql: SqliteConnection): void {
  const promoted = `
    SELECT now.seat, now.rankPoints FROM main.standing now JOIN baseline.standing before USING (userId)
    WHERE now.rank > before.rank AND now.companyId = before.companyId
    ORDER BY now.rank DESC, now.rankPoints DESC`;
  const [seats = [], points = []] = readColumns(sql, ['seat', 'rankPoints'], `(${promoted})`);
  storeList(sql, PROMOTIONS, seats, new Float64Array(points));
}

function listGenerals(sql: SqliteConnection): BuiltSnapshot['generals'] {
  const query = `
    SELECT rung.companyId, userId FROM main.rung JOIN main.standing USING (seat)
    WHERE rung.rank = ${GENERAL}`;
  return sql.prepare<[], BuiltSnapshot['generals'][number]>(query).all();
}

/** Writes a snapshot file. It blocks: call it in a worker. */
export function buildSnapshot(job: SnapshotJob): BuiltSnapshot {
  return withSqlite(job.file, {}, (sql) => {
    // Nobody reads the file until it is whole, so it need not be durable before then.
    sql.exec('PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF; PRAGMA temp_store = MEMORY');
    sql.pragma(`cache_size = -${CACHE_KB}`);
    sql.pragma(`mmap_size = ${MAX_MAPPED_BYTES}`);
    defineFunctions(sql, job);
    sql.prepare('ATTACH ? AS live').run(job.databaseFile);
    sql.pragma(`live.cache_size = -${CACHE_KB}`);
    if (job.baselineFile) sql.prepare('ATTACH ? AS baseline').run(job.baselineFile);

    // In one transaction each page is written once. It only reads the live database, and locks nobody out.
    return sql.transaction(() => {
      sql.pragma(`user_version = ${LAYOUT_VERSION}`);
      const pilotCount = copyStandings(sql, job);
      sql.exec('CREATE TABLE list (name TEXT PRIMARY KEY, seats BLOB, totals BLOB)');
      const standings = readStandings(sql);
      const positions = sortBoards(sql, standings);
      findChanges(sql, positions, job.takenAt, job.seasonStartedAt?.getTime() ?? 0);
      sortGainers(sql, standings, job.takenAt);
      if (job.baselineFile) findPromotions(sql);
      return { pilotCount, generals: listGenerals(sql) };
    })();
  });
}
