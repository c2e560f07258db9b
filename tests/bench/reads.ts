import { fork } from 'node:child_process';
import { once } from 'node:events';
import autocannon from 'autocannon';
import { BOARD_KEYS } from '#core/kernel/tables/boards';
import { Random } from '#demo/random';
import { median, repeat, report, show, timeMs } from './figures';
import { SIGNED_IN_COUNT, tokenOf } from './galaxy';
import type { Subject } from './subject';

const PAGE_SIZE = 20;

async function requestsPerSecond(url: string, pageCount: number, random: Random) {
  const anyRequest = () => ({
    path: `/api/leaderboard/${random.pick(BOARD_KEYS)}?page=${Math.ceil(random.between(0.5, pageCount))}`,
    headers: { authorization: `Bearer ${tokenOf(Math.floor(random.between(1, SIGNED_IN_COUNT)))}` },
  });
  const { requests, non2xx, errors } = await autocannon({
    url,
    duration: 8,
    connections: 10,
    setupClient: (client) => client.setRequests(Array.from({ length: 3000 }, anyRequest)),
  });
  if (non2xx + errors > 0) throw new Error(`${non2xx + errors} requests to ${url} failed`);
  return requests.average;
}

export async function measureThroughput({ url, call, pilotCount }: Subject) {
  const page = await call('/leaderboard/rank-points?page=100', tokenOf(1));
  const bare = fork(new URL('bare-server.mjs', import.meta.url), [page], { execArgv: [] });
  const [bareUrl] = await once(bare, 'message');
  const random = new Random(1);
  const speedOf = (server: string) => requestsPerSecond(server, pilotCount / PAGE_SIZE, random);
  const round = async () => [await speedOf(bareUrl), await speedOf(url)] as const;
  // The first rounds fill the caches, beside the jobs that follow a ranking.
  const [coldYardstick, cold] = await round();
  await round();
  const rounds = await repeat(3, round);
  bare.kill();

  const [yardstick, ours] = [
    median(rounds.map(([one]) => one)),
    median(rounds.map(([, one]) => one)),
  ];
  const percent = (100 * ours) / yardstick;
  report(
    'Signed-in leaderboard pages',
    `${show(ours)} a second, ${show(percent)}% of bare Fastify's ${show(yardstick)}; ${show((100 * cold) / coldYardstick)}% right after a ranking`,
    'At least 20%',
    percent >= 20,
  );
}

export async function compareDepth(work: string, first: () => unknown, last: () => unknown) {
  const pairs = await repeat(1500, async () => [await timeMs(first), await timeMs(last)] as const);
  const [firstMs, lastMs] = [median(pairs.map(([ms]) => ms)), median(pairs.map(([, ms]) => ms))];
  report(
    work,
    `${show(lastMs / firstMs)} times (${show(lastMs)} ms against ${show(firstMs)} ms)`,
    'At most 1.2 times',
    lastMs / firstMs <= 1.2,
  );
}

export async function measureDepth({ call, pilotCount }: Subject) {
  const positionOf = async (index: number) =>
    JSON.parse(await call('/leaderboard/user-stats', tokenOf(index))).position;
  if ((await positionOf(1)) !== 1 || (await positionOf(2)) !== pilotCount)
    throw new Error('Pilots 1 and 2 are not first and last');

  const page = (number: number) => () =>
    call(`/leaderboard/rank-points?page=${number}`, tokenOf(1));
  await compareDepth('The last page against the first', page(1), page(pilotCount / PAGE_SIZE));
  for (const [name, path] of [
    ['Hall of Fame', '/leaderboard/hall-of-fame'],
    ['Rank info', '/leaderboard/user-stats'],
  ] as const) {
    await compareDepth(
      `${name}, last pilot against first`,
      () => call(path, tokenOf(1)),
      () => call(path, tokenOf(2)),
    );
  }
}
