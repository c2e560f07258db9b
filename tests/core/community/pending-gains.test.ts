import { expect, test, vi } from 'vitest';
import { finishCompetition } from '#core/community/competitions/finish-competition';
import { freshenScores } from '#core/community/competitions/freshen-scores';
import { MINUTE_MS } from '#core/kernel/model/time';
import { addUpGains, MAX_PENDING_GAINS } from '#core/progress/totals/pending-gains';
import { END, START, withCompetitions } from '#tests/support/competitions';
import { createWorld } from '#tests/support/world';

async function setUp() {
  const plain = await createWorld();
  const world = await withCompetitions(plain, await plain.admin());
  const [nova, vega] = [await world.pilot('Nova'), await world.pilot('Vega')];
  const id = await world.schedule();
  world.clock.set(START);

  const run = (sql: string) => world.ctx.db.write((tx) => tx.$executeRawUnsafe(sql));
  async function failScores() {
    await run(
      `CREATE TRIGGER fault BEFORE INSERT ON CompetitionScore BEGIN SELECT RAISE(ABORT, 'No room'); END`,
    );
    return () => run('DROP TRIGGER fault');
  }
  return { ...world, id, nova, vega, failScores };
}

test('the report that fills the list adds its gains up, in the order of the reports', async () => {
  const { ctx, clock, db, nova, report } = await setUp();
  await report([[nova, 10]]);
  await report([[nova, 30]]);
  await ctx.db.write((tx) =>
    tx.pendingGain.update({ where: { id: 2 }, data: { id: MAX_PENDING_GAINS - 2 } }),
  );
  await report([[nova, 25]]);
  expect([await db.pendingGain.count(), await db.competitionScore.count()]).toEqual([3, 0]);

  await report([[nova, 40]]);
  expect(await db.competitionScore.findMany()).toMatchObject([
    { gain: 40n, reachedAt: clock.now() },
  ]);

  await report([[nova, 41]]);
  expect(await db.pendingGain.findMany()).toMatchObject([{ gain: 1n }]);
});

test("a pilot whose row was deleted by hand holds up nobody's gains", async () => {
  const { ctx, id, nova, vega, report, standings } = await setUp();
  await report([
    [nova, 30],
    [vega, 20],
  ]);
  await ctx.db.write((tx) => tx.user.delete({ where: { id: nova.id } }));
  expect(await standings(id)).toEqual(['Vega 20']);
});

test('readers who come together share one write', async () => {
  const { ctx, id, nova, report, standings } = await setUp();
  await report([[nova, 10]]);
  const write = vi.spyOn(ctx.db, 'write');
  await Promise.all([freshenScores(ctx), freshenScores(ctx)]);
  expect(await standings(id)).toEqual(['Nova 10']);
  expect(write.mock.calls.filter(([work]) => work === addUpGains)).toHaveLength(1);
});

test('standings whose gains cannot be added up stay where they were, for a minute', async () => {
  const { clock, id, nova, report, standings, failScores } = await setUp();
  await report([[nova, 10]]);
  await standings(id);
  await report([[nova, 30]]);

  const mend = await failScores();
  expect(await standings(id)).toEqual(['Nova 10']);
  await mend();
  expect(await standings(id)).toEqual(['Nova 10']);
  clock.advance(MINUTE_MS);
  expect(await standings(id)).toEqual(['Nova 30']);
});

test('no result is made without the gains that could not be added up', async () => {
  const { ctx, clock, id, nova, read, report, standings, failScores } = await setUp();
  await report([[nova, 10]]);
  const mend = await failScores();
  clock.set(END);
  await expect(finishCompetition(ctx, id)).rejects.toThrow('No room');
  expect((await read(id)).finalAt).toBeNull();

  await mend();
  await finishCompetition(ctx, id);
  expect(await standings(id)).toEqual(['Nova 10']);
});
