import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { withSqlite } from '#prisma/sqlite';
import { median, note, repeat, report, show, timeMs } from './figures';
import { tokenOf } from './galaxy';
import type { Subject } from './subject';

const RUN_COUNT = 24;
const FIGURES = [
  'experience / 100000 + honor / 100 + pvpKills * 3 + pveKills / 2',
  'honor',
  'experience',
  'pvpKills',
  'pveKills',
  'galaxyGatesCompleted',
];

/** The yardstick: SQLite alone, with no index to build, no journal and nothing to make durable. */
function sortSixBoards({ dataDir, databaseFile }: Subject) {
  withSqlite(join(dataDir, 'yardstick.db'), {}, (sql) => {
    sql.exec('PRAGMA synchronous = OFF; PRAGMA journal_mode = MEMORY; DROP TABLE IF EXISTS board');
    sql.exec('CREATE TABLE board (board INT, position INT, userId TEXT, total INT)');
    sql.prepare('ATTACH ? AS live').run(databaseFile);
    for (const [index, figure] of FIGURES.entries()) {
      sql.exec(`
        INSERT INTO board SELECT ${index}, row_number() OVER (ORDER BY ${figure} DESC, createdAt), id, ${figure}
        FROM live.User JOIN live.PilotTotals ON userId = id`);
    }
  });
}

const measureYardstick = async (subject: Subject) =>
  median(await repeat(5, () => timeMs(() => sortSixBoards(subject))));

/** One run after a tenth of the pilots have changed, while a pilot writes 20 times a second. */
async function rankUnderWrites(subject: Subject) {
  await subject.send(subject.reports(0.1));
  await subject.probe();

  const run = { isOver: false, refusedWrites: 0, childMb: 0 };
  const ranking = timeMs(subject.rank).finally(() => (run.isOver = true));
  while (!run.isOver) {
    await subject.call('/misc/play', tokenOf(5)).catch(() => (run.refusedWrites += 1));
    run.childMb = Math.max(run.childMb, subject.childMb());
    await setTimeout(50);
  }
  const durationMs = await ranking;
  const server = await subject.probe();
  return { ...run, ...server, durationMs, totalMb: server.peakMemoryMb + run.childMb };
}

export async function measureRanking(subject: Subject) {
  const yardstickMs = await measureYardstick(subject);
  const runs = await repeat(RUN_COUNT, () => rankUnderWrites(subject));

  const durationMs = median(runs.map((run) => run.durationMs));
  const refused = runs.reduce((sum, run) => sum + run.refusedWrites, 0);
  report(
    'A ranking run with history',
    `${show(durationMs / 1000)} s, ${show(durationMs / yardstickMs)} times SQLite's ${show(yardstickMs / 1000)} s; ${refused} writes refused`,
    'At most 3 times; none refused',
    durationMs <= 3 * yardstickMs && refused === 0,
  );

  const stallMs = Math.max(...runs.map((run) => run.longestStallMs));
  report('Longest stall while ranking', `${show(stallMs)} ms`, 'Under 100 ms', stallMs < 100);

  const [earlyMb, lateMb] = [runs.slice(2, 8), runs.slice(-6)].map((part) =>
    median(part.map((run) => run.memoryMb)),
  ) as [number, number];
  const peakMemoryMb = Math.max(...runs.map((run) => run.totalMb));
  report(
    `Memory over ${RUN_COUNT} ranking runs`,
    `${show(earlyMb)} MB early, ${show(lateMb)} MB late, ${show(peakMemoryMb)} MB at the peak with the ranking's process`,
    'Under 400 MB; late within 10% of early',
    peakMemoryMb < 400 && lateMb <= 1.1 * earlyMb,
  );
  return { durationMs, peakMemoryMb };
}

/** Every pilot who has played in the last month has gains to be measured, changed or not. */
export async function measureBusyRanking(subject: Subject) {
  await subject.rank();
  const yardstickMs = await measureYardstick(subject);
  const durationMs = median(
    (await repeat(3, () => rankUnderWrites(subject))).map((run) => run.durationMs),
  );
  note(
    'The same when every pilot has played that day',
    `${show(durationMs / 1000)} s, ${show(durationMs / yardstickMs)} times`,
  );
}

export async function measureScale(
  subject: Subject,
  small: { durationMs: number; peakMemoryMb: number },
) {
  const runs = await repeat(3, () => rankUnderWrites(subject));
  const durationMs = median(runs.map((run) => run.durationMs));
  const peakMemoryMb = Math.max(...runs.map((run) => run.totalMb));
  const [slower, larger] = [durationMs / small.durationMs, peakMemoryMb / small.peakMemoryMb];
  report(
    'Ranking ten times the pilots',
    `${show(durationMs / 1000)} s, ${show(slower)} times`,
    'At most 13 times',
    slower <= 13,
  );
  report(
    'Peak memory with ten times the pilots',
    `${show(peakMemoryMb)} MB, ${show(larger)} times`,
    'At most 5 times',
    larger <= 5,
  );
}
