import { expect, test } from 'vitest';
import { finishCompetition } from '#core/community/competitions/finish-competition';
import { liveTally } from '#core/community/competitions/live-tallies';
import { MAX_PENDING_GAINS } from '#core/progress/totals/pending-gains';
import { END, START, withCompetitions } from '#tests/support/competitions';
import { createWorld } from '#tests/support/world';

async function setUp() {
  const plain = await createWorld();
  const world = await withCompetitions(plain, await plain.admin());
  const [nova, vega] = [await world.pilot('Nova'), await world.pilot('Vega')];
  const id = await world.schedule();
  world.clock.set(START);
  return { ...world, id, nova, vega };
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

test('while nothing can be written, the standings stay where they were', async () => {
  const { ctx, db, id, nova, report, standings } = await setUp();
  await report([[nova, 10]]);
  await standings(id);
  await report([[nova, 30]]);

  const full = { ...ctx, db: { ...ctx.db, write: () => Promise.reject(new Error('Disk full')) } };
  const tally = await liveTally(full, await db.competition.findUniqueOrThrow({ where: { id } }));
  expect(tally.placeOf(nova.id)?.gain).toBe(10);
  expect(await standings(id)).toEqual(['Nova 30']);
});

test('no result is made without the gains that could not be added up', async () => {
  const { ctx, clock, id, nova, read, report, standings } = await setUp();
  await report([[nova, 10]]);
  const run = (sql: string) => ctx.db.write((tx) => tx.$executeRawUnsafe(sql));
  await run(
    `CREATE TRIGGER fault BEFORE INSERT ON CompetitionScore BEGIN SELECT RAISE(ABORT, 'No room'); END`,
  );
  clock.set(END);
  await expect(finishCompetition(ctx, id)).rejects.toThrow('No room');
  expect((await read(id)).finalAt).toBeNull();

  await run('DROP TRIGGER fault');
  await finishCompetition(ctx, id);
  expect(await standings(id)).toEqual(['Nova 10']);
});
