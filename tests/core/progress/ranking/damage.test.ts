import { readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { HOUR_MS, SECOND_MS } from '#core/kernel/model/time';
import { checkRanking } from '#core/operations/doctor/check-ranking';
import { archiveBoards } from '#core/progress/past-seasons/archive';
import { snapshotsOf } from '#core/progress/ranking/snapshot-store';
import { takeRankingIfDue } from '#core/progress/ranking/take-ranking';
import { createWorld, PASSWORD, type World } from '#tests/support/world';

const PAGE_BYTES = 4096;

const zero = (start: number, end?: number) => (file: string) =>
  writeFileSync(file, readFileSync(file).fill(0, start, end));

const zeroStandings = zero(PAGE_BYTES, 2 * PAGE_BYTES);

const DAMAGE: [string, (file: string) => void][] = [
  ['is missing', (file) => rmSync(file)],
  ['has a zeroed first page', zero(0, PAGE_BYTES)],
  ['has a zeroed page of standings', zeroStandings],
  ['has a zeroed last page', (file) => zero(statSync(file).size - PAGE_BYTES)(file)],
  ['has a few zeroed bytes', zero(2 * PAGE_BYTES - 20, 2 * PAGE_BYTES)],
  ['is cut short', (file) => truncateSync(file, statSync(file).size / 2)],
];

async function rankNova() {
  const world = await createWorld();
  const nova = await world.pilot('Nova', { totals: { honor: 100 } });
  await world.rank();
  return { world, nova, snapshot: snapshotsOf(world.ctx).current()! };
}

const verdicts = async ({ ctx, anonymous }: World) => ({
  doctor: checkRanking(ctx).level,
  age: (await anonymous.get('/health')).body.data.rankingAgeSeconds,
});

test.for(DAMAGE)('a ranking whose file %s fails no request, and is replaced', async ([, spoil]) => {
  const { world, nova, snapshot } = await rankNova();
  spoil(snapshot.file);

  async function expectAnswers() {
    const answers = await Promise.all([
      world.anonymous.post('/auth/login', { username: 'Nova', password: PASSWORD }),
      ...['honor', 'hall-of-fame', 'user-stats', 'companies'].map((path) =>
        nova.get(`/leaderboard/${path}`),
      ),
      nova.get('/clan/leaderboard'),
      nova.get('/auth/session'),
      nova.get(`/pilots/${nova.id}`),
    ]);
    expect(answers.map(({ status }) => status)).toEqual(answers.map(() => 200));
  }

  await expectAnswers();
  world.clock.advance(SECOND_MS);
  expect(await verdicts(world)).toEqual({ doctor: 'fault', age: null });
  await expectAnswers();

  await takeRankingIfDue(world.ctx);
  expect(await verdicts(world)).toEqual({ doctor: 'ok', age: 0 });
  expect((await nova.get('/leaderboard/honor')).body).toMatchObject([{ username: 'Nova' }]);
});

test('damage from before a restart is found at once', async () => {
  const { world, snapshot } = await rankNova();
  await world.close();
  zeroStandings(snapshot.file);

  const restarted = await createWorld({ DATA_DIR: world.ctx.settings.dataDir });
  expect(await verdicts(restarted)).toEqual({ doctor: 'fault', age: null });
});

test('damage that only a query meets gives no rows, and drops the ranking', async () => {
  const { world, snapshot } = await rankNova();
  zero(PAGE_BYTES)(snapshot.file);
  snapshotsOf(world.ctx).markWhole(snapshot.id);

  expect(snapshot.rows('honor', { skip: 0, take: 1 }, world.clock.now())).toEqual([]);
  expect(snapshotsOf(world.ctx).current()).toBeUndefined();
});

test('damage that only the next ranking meets, in its baseline, does not stop it', async () => {
  const { world, snapshot } = await rankNova();
  zeroStandings(snapshot.file);
  snapshotsOf(world.ctx).markWhole(snapshot.id);
  world.clock.advance(HOUR_MS);

  expect((await world.rank()).pilotCount).toBe(1);
  expect(world.logs.join('')).toContain('missing or damaged');
});

test('a damaged ranking is never archived as the end of a season', async () => {
  const { world, snapshot } = await rankNova();
  zero(PAGE_BYTES)(snapshot.file);
  await expect(archiveBoards(world.ctx, snapshot, 1)).rejects.toThrow('nothing was reset');
});
