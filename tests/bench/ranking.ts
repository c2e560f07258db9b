import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { withSqlite } from '#prisma/sqlite';
import { median, note, repeat, report, show, timeMs } from './figures';
import { tokenOf } from './galaxy';
import { recordStall } from './stalls';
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

/** The yardstick, and then a run after a `share` of the pilots have changed, while a pilot writes 20 times a second. */
async function rankUnderWrites(subject: Subject, share: number) {
  const yardstickMs = await timeMs(() => sortSixBoards(subject));
  await subject.send(subject.reports(share));
  const reporting = await subject.probe();

  const run = { isOver: false, refusedWrites: 0, childMb: 0 };
  const ranking = timeMs(subject.rank).finally(() => (run.isOver = true));
  while (!run.isOver) {
    await subject.call('/misc/play', tokenOf(5)).catch(() => (run.refusedWrites += 1));
    run.childMb = Math.max(run.childMb, subject.childMb());
    await setTimeout(50);
  }
  const durationMs = await ranking;
  const server = await subject.probe();
  recordStall('progress reports', reporting.longestStallMs);
  recordStall('ranking', server.longestStallMs);
  return { ...run, ...server, yardstickMs, durationMs, totalMb: server.peakMemoryMb + run.childMb };
}

type Run = Awaited<ReturnType<typeof rankUnderWrites>>;

const medianOf = (runs: Run[], figure: 'durationMs' | 'yardstickMs' | 'memoryMb') =>
  median(runs.map((run) => run[figure]));

const peakMbOf = (runs: Run[]) => Math.max(...runs.map((run) => run.totalMb));

function compareRuns(runs: Run[]) {
  const [durationMs, yardstickMs] = [medianOf(runs, 'durationMs'), medianOf(runs, 'yardstickMs')];
  const refused = runs.reduce((sum, run) => sum + run.refusedWrites, 0);
  const times = durationMs / yardstickMs;
  const text = `${show(durationMs / 1000)} s, ${show(times)} times SQLite's ${show(yardstickMs / 1000)} s; ${refused} writes refused`;
  return { times, refused, text };
}

function reportRuns(work: string, runs: Run[], mostTimes: number) {
  const { times, refused, text } = compareRuns(runs);
  report(
    work,
    text,
    `At most ${mostTimes} times; none refused`,
    times <= mostTimes && refused === 0,
  );
  return runs;
}

export async function measureRanking(subject: Subject) {
  await subject.probe();
  const runs = await repeat(RUN_COUNT, () => rankUnderWrites(subject, 0.1));
  return reportRuns('A ranking run, a tenth of the pilots changed', runs, 1.5);
}

/** Every pilot who has played in the last month has gains to be measured, changed or not. */
export async function measureBusyRanking(subject: Subject) {
  const changed = await repeat(3, () => rankUnderWrites(subject, 1));
  const played = await repeat(3, () => rankUnderWrites(subject, 0.1));
  reportRuns('The same, every pilot changed that day', played, 2);
  note('The same, every pilot changed that hour', compareRuns(changed).text);
  return [...changed, ...played];
}

export function reportMemory(runs: Run[], busyRuns: Run[]) {
  const earlyMb = medianOf(runs.slice(2, 8), 'memoryMb');
  const lateMb = medianOf(runs.slice(-6), 'memoryMb');
  const peakMb = peakMbOf(runs);
  report(
    `Memory while serving, over ${RUN_COUNT} ranking runs`,
    `${show(peakMb)} MB at the peak, with workers; the server ${show(earlyMb)} MB early, ${show(lateMb)} MB late`,
    'Under 350 MB; late within 10% of early',
    peakMb < 350 && lateMb <= 1.1 * earlyMb,
  );
  note('The same, every pilot changed', `${show(peakMbOf(busyRuns))} MB at the peak`);
}

export async function measureScale(subject: Subject, small: Run[]) {
  const runs = await repeat(3, () => rankUnderWrites(subject, 0.1));
  const durationMs = medianOf(runs, 'durationMs');
  const slower = durationMs / medianOf(small, 'durationMs');
  const larger = peakMbOf(runs) / peakMbOf(small);
  report(
    'A ranking run with ten times the pilots',
    `${show(durationMs / 1000)} s, ${show(slower)} times; ${show(peakMbOf(runs))} MB, ${show(larger)} times`,
    'At most 13 times the time, 5 times the memory',
    slower <= 13 && larger <= 5,
  );
}
