import { after, DAY_MS, SECOND_MS } from '#core/kernel/model/time';
import { report, show, timeMs } from './figures';
import { idOf, SIGNED_IN_COUNT, tokenOf } from './galaxy';
import { compareDepth } from './reads';
import { until, watch } from './stalls';
import type { Subject } from './subject';

const PAGE_SIZE = 20;
const [FIRST, LAST] = [3, 4];

/** Some 48,000 prizes of each kind. More would only repeat the same steps. */
const CONTESTS = [
  { metric: 'honor', scope: 'pilots', to: 10_000 },
  { metric: 'experience', scope: 'clans', to: 200 },
  { metric: 'credits', scope: 'companies', to: 1 },
];

function formOf({ to, ...contest }: (typeof CONTESTS)[number], startsAt: Date, endsAt: Date) {
  const prizes = [
    { from: 1, to, itemKey: 'uridium', amount: 100 },
    { from: 1, to, titleId: 1 },
  ];
  return { title: contest.scope, ...contest, startsAt, endsAt, prizes };
}

/**
 * Reports for all pilots, whose gains put them in a new order each round. A report holds pilots who
 * registered one after the other, or else `scattered` ones.
 */
function reportsOf({ pilotCount }: Subject, round: number, scattered = false) {
  const step = scattered ? 61_803 : 1;
  const rowOf = (index: number) => {
    const luck = { [FIRST]: 1e6, [LAST]: 0 }[index] ?? 1 + ((index * (7919 + round)) % 999_983);
    const total = 1e10 + round * (1e10 + luck);
    return { userId: idOf(index), honor: total, experience: total, credits: total, uridium: round };
  };
  return Array.from({ length: pilotCount / 1000 }, (_, batch) =>
    Array.from({ length: 1000 }, (_unused, row) =>
      rowOf(1 + (((batch * 1000 + row) * step) % pilotCount)),
    ),
  );
}

async function measureStandings({ call }: Subject, id: string, state: string) {
  const read = (page: number, pilot: number) => () =>
    call(`/competitions/${id}?page=${page}`, tokenOf(pilot));
  const dataOf = async (pilot: number) => JSON.parse(await read(1, pilot)()).data;
  const { total, own } = await dataOf(LAST);
  if (own.position !== total || (await dataOf(FIRST)).own.position !== 1)
    throw new Error('The two pilots are not at the ends of the standings');

  const lastPage = Math.floor(total / PAGE_SIZE);
  await compareDepth(
    `${state} standings, the last page and pilot against the first`,
    read(1, FIRST),
    read(lastPage, LAST),
  );
}

export async function startCompetitions({ call }: Subject, start = new Date()) {
  const ids: string[] = [];
  for (const contest of CONTESTS) {
    const form = formOf(contest, start, after(start, DAY_MS));
    ids.push(JSON.parse(await call('/admin/competitions', tokenOf(0), form)).data._id);
  }
  return ids;
}

export async function measureCompetitions(subject: Subject) {
  const { call, count, pilotCount } = subject;
  /** The time ends when the last gains are in the scores, which a look at the standings sees to. */
  async function rowsPerSecond(round: number, scattered = false) {
    const reports = reportsOf(subject, round, scattered);
    let look;
    const ms = await timeMs(async () => {
      await subject.send(reports);
      look = call('/competitions', tokenOf(SIGNED_IN_COUNT - 1));
      await until(() => count('(SELECT 1 FROM PendingGain LIMIT 1)') === 0, 10);
    });
    await watch(subject, 'standings', () => look);
    return (1000 * pilotCount) / ms;
  }

  const without = await rowsPerSecond(0);
  const start = new Date();
  const ids = await startCompetitions(subject, start);
  const speeds = [await rowsPerSecond(1), await rowsPerSecond(2)];
  report(
    'Game progress with three live competitions',
    `${speeds.map(show).join(' rows a second for first scores, ')} after that; ${show(without)} with none`,
    'At least 10,000',
    Math.min(...speeds) >= 10_000,
  );

  const scattered = await rowsPerSecond(3, true);
  report(
    'The same with scattered pilots',
    `${show(scattered)} rows a second`,
    'At least 10,000',
    scattered >= 10_000,
  );

  await measureStandings(subject, ids[0]!, 'Live');

  const end = after(new Date(), SECOND_MS);
  for (const [index, contest] of CONTESTS.entries())
    await call(`/admin/competitions/${ids[index]}`, tokenOf(0), formOf(contest, start, end), 'PUT');
  await watch(subject, 'end of three competitions', async () => {
    const secondsUntilNone = async (stages: string) => {
      await until(() => count(`Competition WHERE stage ${stages}`) === 0);
      return (Date.now() - end.getTime()) / 1000;
    };
    const final = await secondsUntilNone("IN ('running', 'closed')");
    const paid = await secondsUntilNone("!= 'done'");
    report(
      'The end of the three',
      `Final after ${show(final)} s; ${show(count('Delivery'))} items paid after ${show(paid)} s`,
      'Final within 120 s',
      final <= 120,
    );
  });
  await measureStandings(subject, ids[0]!, 'Final');
}
