import type { SqliteConnection } from '#prisma/sqlite';
import { BOARD_KEYS, BOARDS } from '#core/kernel/tables/boards';
import { MAX_GAINERS, PERIOD_KEYS, PERIODS, startOfLastDays } from '../model/periods';
import { earlierTotalSql } from './find-changes';
import { FIGURES, highestFirst, pick, readColumns, storeBoard, type BySeat } from './lists';
import { pointsSql } from './points-sql';
import type { Standings } from './sort-boards';

const LONGEST_FIRST = PERIOD_KEYS.toSorted((one, other) => PERIODS[other].days - PERIODS[one].days);

/** Both ends count the same days since registration, so that waiting is no gain. */
const POINTS_BEFORE = pointsSql((key) => {
  if (key === 'level') return `CAST(level_of(${earlierTotalSql('experience')}) AS INT)`;
  return key === 'daysSinceRegistration' ? key : earlierTotalSql(key);
});

/**
 * Reads into `earlier` the figures from before `startMs` of those who have played since. If it holds
 * those from before `knownMs`, only a day of play in between can have changed them.
 */
function readEarlierFigures(
  sql: SqliteConnection,
  earlier: BySeat[],
  startMs: number,
  knownMs?: number,
): void {
  const [seats = [], ...columns] = readColumns(
    sql,
    [
      'seat',
      ...FIGURES.map((key) => (key === 'rankPoints' ? POINTS_BEFORE : earlierTotalSql(key))),
    ],
    `played
      LEFT JOIN live.PilotDay last ON last.rowid = (
        SELECT rowid FROM live.PilotDay WHERE userId = pilot AND day < ${startMs} ORDER BY day DESC LIMIT 1)
      LEFT JOIN live.StartingPoint start ON start.rowid = iif(last.rowid IS NULL, startRow, NULL)
    WHERE played.day >= ${startMs} ${knownMs === undefined ? '' : `AND last.day >= ${knownMs}`}`,
  );
  for (const [column, totals] of earlier.entries())
    seats.forEach((seat, index) => (totals[seat] = columns[column]?.[index] ?? 0));
}

/** Finding the least gain that counts is far cheaper than sorting everyone. */
function topGainers(seats: number[], gains: BySeat): number[] {
  const gainers = seats.filter((seat) => (gains[seat] ?? 0) > 0);
  const least = pick(gainers, gains).sort().at(-MAX_GAINERS) ?? 0;
  const contenders = gainers.filter((seat) => (gains[seat] ?? 0) >= least);
  return highestFirst(contenders, gains).slice(0, MAX_GAINERS);
}

function sumUpCompanies(
  sql: SqliteConnection,
  { figures, members }: Standings,
  weekPoints: BySeat,
): void {
  sql.exec('CREATE TABLE company (companyId, pilotCount, rankPoints, honor, pvpKills, weekPoints)');
  for (const [companyId, seats] of members) {
    const sums = [figures.rankPoints, figures.honor, figures.pvpKills, weekPoints].map((totals) =>
      pick(seats, totals).reduce((sum, total) => sum + total, 0),
    );
    sql.prepare('INSERT INTO company VALUES (?, ?, ?, ?, ?, ?)').run(companyId, seats.length, sums);
  }
}

/** Needs the `played` table of `findChanges`. */
export function sortGainers(sql: SqliteConnection, standings: Standings, takenAt: Date): void {
  const { figures, members } = standings;
  const gains = new Float64Array(figures.rankPoints.length);
  const earlier = FIGURES.map(() => new Float64Array(gains.length));
  const [played = [], lastDays = []] = readColumns(sql, ['seat', 'day'], 'played');
  let knownMs: number | undefined;

  for (const period of LONGEST_FIRST) {
    const startMs = startOfLastDays(PERIODS[period].days, takenAt).getTime();
    readEarlierFigures(sql, earlier, startMs, knownMs);
    knownMs = startMs;
    const seats = played.filter((_, index) => (lastDays[index] ?? 0) >= startMs);
    for (const [column, board] of BOARD_KEYS.entries()) {
      const [totals, before = []] = [figures[BOARDS[board].figure], earlier[column]];
      gains.fill(0);
      for (const seat of seats) gains[seat] = (totals[seat] ?? 0) - (before[seat] ?? 0);
      storeBoard(sql, { board, period }, gains, members, topGainers);
      if (period === 'week' && board === 'rank-points') sumUpCompanies(sql, standings, gains);
    }
  }
}
