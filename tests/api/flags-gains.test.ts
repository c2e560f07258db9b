import { expect, test, vi } from 'vitest';
import type { Context } from '#core/kernel/context';
import { after, DAY_MS, HOUR_MS } from '#core/kernel/model/time';
import { resetSeason } from '#core/operations/seasons/reset-season';
import { sweep } from '#core/operations/upkeep/shares';
import { createFlagWorld, namesIn } from '#tests/support/flags';
import { imported, runImport, sourcePilot } from '#tests/support/import';

test('a gain far beyond those of the others is flagged by the time that a ranking has run', async () => {
  const { boss, pilots, clock, gain, playAnHour } = await createFlagWorld(25);
  const [cheater, ace] = pilots;
  await playAnHour();
  await gain(cheater, { experience: 5_000_000 });
  await gain(ace, { experience: 300_000 });

  await boss.post('/admin/ranking/run');

  const evidence = { total: 'experience', gain: 5_010_000, to: clock.now().toISOString() };
  expect((await boss.get('/admin/flags')).body.data).toMatchObject({
    total: 1,
    flags: [{ kind: 'gains', userId: cheater.id, state: 'open', evidence: { gains: [evidence] } }],
  });
  // Nobody is punished.
  expect((await cheater.get('/leaderboard/experience')).body[0].userId).toBe(cheater.id);
});

test('the same gain is ordinary on a server where everyone gains that much', async () => {
  const { pilots, gain, check } = await createFlagWorld(6);
  for (const [index, pilot] of pilots.entries())
    await gain(pilot, { experience: 5_000_000 * (index + 1) });

  expect(await check()).toEqual([]);
});

test('on a server of five, two cheaters do not hide each other', async () => {
  const { pilots, gain, playAnHour, check } = await createFlagWorld(5);
  await playAnHour();
  await gain(pilots[0], { honor: 900_000 });
  await gain(pilots[1], { honor: 800_000 });

  expect(namesIn(await check())).toEqual(['Pilot0', 'Pilot1']);
});

test('a pilot who flies alone is measured by the careers of the others', async () => {
  const { pilots, gain, check } = await createFlagWorld(4);
  await gain(pilots[0], { experience: 3_000_000 });
  await gain(pilots[1], { galaxyGatesCompleted: 400 });

  expect(namesIn(await check())).toEqual(['Pilot1']);
});

test('a flag gathers new evidence, stays away once dismissed, and returns for a new gain', async () => {
  const { pilots, gain, playAnHour, check, dismiss } = await createFlagWorld(6);
  await playAnHour();
  await gain(pilots[0], { experience: 50_000_000 });
  const [seen] = await check();
  await gain(pilots[0], { uridium: 9_000_000 });
  const [grown] = await check();

  expect(grown).toMatchObject({
    _id: seen?._id,
    evidence: { gains: [{ total: 'uridium' }, { total: 'experience' }] },
  });
  expect((await dismiss(seen, { version: seen?.version })).status).toBe(409);
  expect((await dismiss(grown, { version: grown?.version })).status).toBe(200);

  await playAnHour();
  expect(await check()).toEqual([]);
  await gain(pilots[0], { experience: 50_000_000 });
  expect(namesIn(await check())).toEqual(['Pilot0']);
});

/** Lets `change` happen after the worker has looked, and before its findings are written. */
function beforeNextWrite({ db }: Context, change: () => Promise<unknown>) {
  const write = db.write.bind(db);
  vi.spyOn(db, 'write').mockImplementationOnce((work) => change().then(() => write(work)));
}

test('evidence for a flag that is dismissed during the search goes into a new one', async () => {
  const { ctx, db, pilots, gain, playAnHour, check, dismiss } = await createFlagWorld(6);
  await playAnHour();
  await gain(pilots[0], { experience: 50_000_000 });
  const [seen] = await check();
  await gain(pilots[0], { uridium: 9_000_000 });

  beforeNextWrite(ctx, () => dismiss(seen));
  expect(await check()).toEqual([]);
  expect((await db.flag.findFirstOrThrow()).evidence).not.toContain('uridium');
  expect(await check()).toMatchObject([{ evidence: { gains: [{ total: 'uridium' }] } }]);
});

test('a suspect who is deleted during the search keeps no other from being flagged', async () => {
  const { ctx, pilots, gain, playAnHour, check } = await createFlagWorld(7);
  await playAnHour();
  for (const cheater of pilots.slice(0, 2)) await gain(cheater, { experience: 50_000_000 });

  beforeNextWrite(ctx, () => ctx.db.write((tx) => tx.user.delete({ where: { id: pilots[0].id } })));
  expect(await check()).toEqual([]);
  expect(namesIn(await check())).toEqual(['Pilot1']);
});

test('a first report, an import and the totals that it lacked are no gains', async () => {
  const { ctx, pilot, gain, playAnHour, check } = await createFlagWorld(6);
  await runImport(ctx, { pilots: [sourcePilot(1, 'Veteran', { totals: { experience: 9e9 } })] });
  await playAnHour();
  await gain(await pilot('Newcomer'), { experience: 9e9 });
  await gain(await imported(ctx, 1), { uridium: 80_000_000 });
  expect(await check()).toEqual([]);

  await gain(await imported(ctx, 1), { uridium: 80_000_000 });
  expect(namesIn(await check())).toEqual(['Veteran']);
});

test('a long gap between reports allows for its length', async () => {
  const { pilots, pilot, clock, gain, playAnHour, check } = await createFlagWorld(6);
  const absent = await pilot('Absent', { totals: { experience: 1 } });
  clock.advance(5 * DAY_MS);
  for (const present of pilots) await gain(present, {});
  await check();
  await playAnHour();
  await gain(absent, { experience: 3_000_000 });
  await gain(pilots[0], { experience: 3_000_000 });

  expect(namesIn(await check())).toEqual(['Pilot0']);
});

test('a delivery explains its amount once, however long it has waited', async () => {
  const { ctx, boss, game, pilots, clock, gain, playAnHour, check } = await createFlagWorld(6);
  await boss.post(`/admin/pilots/${pilots[0].id}/send-item`, { itemKey: 'uridium', amount: 5e8 });
  for (let day = 0; day < 20; day += 5) {
    clock.advance(5 * DAY_MS);
    await boss.get('/auth/session');
    await sweep(ctx);
  }
  const [delivery] = (await game.get('/game/deliveries')).body.data;
  await game.post('/game/deliveries/ack', { ids: [delivery.id] });
  await sweep(ctx);
  await playAnHour();
  await gain(pilots[0], { uridium: 5e8 });
  expect(await check()).toEqual([]);

  await gain(pilots[0], { uridium: 5e8 });
  expect(namesIn(await check())).toEqual(['Pilot0']);
});

test("an event's multiplier raises the limit while the event lasts", async () => {
  const { boss, pilots, clock, gain, playAnHour, check } = await createFlagWorld(6);
  await playAnHour();
  await check();
  await boss.post('/admin/events', {
    title: 'Tenfold',
    startsAt: after(clock.now(), 1),
    endsAt: after(clock.now(), 2 * HOUR_MS),
    rewardMultiplier: 10,
  });
  clock.advance(HOUR_MS);
  await gain(pilots[0], { experience: 5_000_000 });
  expect(await check()).toEqual([]);

  clock.advance(2 * DAY_MS);
  await gain(pilots[0], {});
  await check();
  await gain(pilots[0], { experience: 5_000_000 });
  expect(namesIn(await check())).toEqual(['Pilot0']);
});

test('a new season starts every measure anew, and keeps the flags', async () => {
  const { ctx, pilots, gain, playAnHour, check } = await createFlagWorld(6);
  await playAnHour();
  await gain(pilots[0], { experience: 50_000_000 });
  await check();
  await resetSeason(ctx, { wipeAccounts: false });
  await playAnHour();
  await playAnHour();
  await gain(pilots[1], { honor: 50_000 });

  expect(namesIn(await check())).toEqual(['Pilot0', 'Pilot1']);
});
