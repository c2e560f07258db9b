import { expect, test } from 'vitest';
import { withSqlite } from '#prisma/sqlite';
import { usernameFields } from '#core/identity/accounts/create-account';
import { after, DAY_MS, HOUR_MS } from '#core/kernel/model/time';
import { DAYS_PER_WRITE, recordHistory } from '#core/progress/ranking/record-history';
import { snapshotsOf } from '#core/progress/ranking/snapshot-store';
import { storeTotals } from '#core/progress/totals/store-totals';
import { countAsImported } from '#tests/support/count-as-imported';
import { createWorld, type World } from '#tests/support/world';

const honorByDay = async ({ db }: World) =>
  (await db.pilotDay.findMany({ orderBy: { day: 'asc' } })).map(
    ({ day, honor }) => `${day.toISOString().slice(5, 10)} ${honor}`,
  );

/** Moves on, and signs a reader in, since earlier logins may have run out by then. */
async function later(world: World, delayMs: number) {
  world.clock.advance(delayMs);
  return world.admin(`Boss${await world.db.user.count()}`);
}

test('a pilot gets one row for each day with a change', async () => {
  const world = await createWorld();
  const nova = await world.pilot('Nova', { totals: { honor: 100 } });
  await world.pilot('NeverPlayed');
  const report = async (delayMs: number, totals: object) => {
    world.clock.advance(delayMs);
    await world.setTotals(nova.id, totals);
    await world.rank();
  };

  await world.rank();
  await report(HOUR_MS, { honor: 200 });
  await report(HOUR_MS, { honor: 300 });
  await report(DAY_MS, { honor: 300, credits: 5 });
  await report(DAY_MS, { enemyDeaths: 1 });

  expect(await honorByDay(world)).toEqual(['03-10 300', '03-12 300']);
});

test('the largest totals are kept exactly', async () => {
  const { pilot, rank } = await createWorld();
  const totals = { experience: Number.MAX_SAFE_INTEGER, honor: -Number.MAX_SAFE_INTEGER };
  const nova = await pilot('Nova', { totals });
  await rank();
  expect((await nova.get(`/pilots/${nova.id}/history`)).body.data).toMatchObject([
    { experience: 0 },
    { ...totals, gains: totals },
  ]);
});

test('a history that was cut off half way is completed by the next ranking', async () => {
  const { ctx, db, clock, rank, logs } = await createWorld();
  const now = clock.now();
  const ids = Array.from({ length: DAYS_PER_WRITE + 5 }, (_, index) => `id${1000 + index}`);
  await ctx.db.write(async (tx) => {
    const common = { companyId: 1, admitted: true, createdAt: now, changedAt: now };
    await tx.user.createMany({ data: ids.map((id) => ({ id, ...usernameFields(id), ...common })) });
    await storeTotals(
      tx,
      now,
      ids.map((userId) => ({ userId, honor: 1 })),
    );
  });
  const alter = (statement: string) => withSqlite(ctx.db.file, {}, (sql) => sql.exec(statement));

  alter(`CREATE TRIGGER fault BEFORE INSERT ON PilotDay WHEN new.userId = '${ids.at(-1)!}'
    BEGIN SELECT raise(ABORT, 'cut off'); END`);
  expect((await rank()).pilotCount).toBe(ids.length);
  expect(await db.pilotDay.count()).toBe(DAYS_PER_WRITE);
  expect(logs.join('')).toContain('The history is incomplete');

  alter('DROP TRIGGER fault');
  await rank();
  expect(await db.pilotDay.count()).toBe(ids.length);
});

test('a pilot who is deleted before their day is written costs the others nothing', async () => {
  const world = await createWorld();
  const gone = await world.pilot('Gone', { totals: { honor: 1 } });
  await world.pilot('Nova', { totals: { honor: 2 } });
  await world.rank();
  await world.ctx.db.write(async (tx) => {
    await tx.pilotDay.deleteMany();
    await tx.user.delete({ where: { id: gone.id } });
  });

  await recordHistory(world.ctx, snapshotsOf(world.ctx).current()!);
  expect(await honorByDay(world)).toEqual(['03-10 2']);
});

test('gains count whole UTC days, leave out seniority, and agree with the top gainers', async () => {
  const world = await createWorld();
  const nova = await world.pilot('Nova', { totals: { honor: 1_000_000 } });
  await countAsImported(world, nova, await world.pilot('Idle', { totals: { honor: 5_000_000 } }));
  await world.rank();
  // 30, 29, 7, 6, 1 and 0 days before the end.
  for (const [step, days] of [5, 1, 22, 1, 5, 1].entries()) {
    world.clock.advance(days * DAY_MS);
    await world.setTotals(nova.id, { honor: 1_000_000 + 100 * (2 ** (step + 1) - 1) });
    await world.rank();
  }
  const reader = await later(world, 0);

  const { gains } = (await reader.get(`/pilots/${nova.id}`)).body.data.career;
  expect(gains).toMatchObject({
    day: { honor: 3200, rankPoints: 32, experience: 0 },
    week: { honor: 5600, rankPoints: 56 },
    month: { honor: 6200, rankPoints: 62 },
  });
  for (const period of ['day', 'week', 'month']) {
    expect((await reader.get(`/leaderboard/rank-points?period=${period}`)).body).toMatchObject([
      { position: 1, username: 'Nova', total: gains[period].rankPoints },
    ]);
  }
});

test('each period has the gainers of its own days, whatever pauses they made', async () => {
  const world = await createWorld();
  const daysAgo = { Back: [40, 0], Gone: [20], Lapsed: [20, 3], New: [0], Keen: [40, 20, 3, 0] };
  const gainOn: Record<number, number> = { 40: 1000, 20: 100, 3: 10, 0: 1 };
  const pilots = [];
  for (const [name, days] of Object.entries(daysAgo))
    pilots.push({ id: (await world.pilot(name)).id, days, honor: 0 });

  const start = world.clock.now();
  for (const day of [40, 20, 3, 0]) {
    world.clock.set(after(start, (40 - day) * DAY_MS));
    for (const pilot of pilots.filter(({ days }) => days.includes(day)))
      await world.setTotals(pilot.id, { honor: (pilot.honor += gainOn[day]!) });
    await world.rank();
  }

  const reader = await later(world, 0);
  async function gainers(period: string) {
    const { body } = await reader.get(`/leaderboard/honor?period=${period}`);
    return body.map(({ username, total }: never) => [username, total].join(' '));
  }
  expect(await gainers('month')).toEqual(['Keen 111', 'Lapsed 110', 'Gone 100', 'Back 1', 'New 1']);
  expect(await gainers('week')).toEqual(['Keen 11', 'Lapsed 10', 'Back 1', 'New 1']);
  expect(await gainers('day')).toEqual(['Back 1', 'New 1', 'Keen 1']);
});

test('the timeline carries totals over idle days, and ends with the current ranking', async () => {
  const world = await createWorld();
  const nova = await world.pilot('Nova', { totals: { honor: 100 } });
  await world.rank();
  const reader = await later(world, 3 * DAY_MS);
  await world.setTotals(nova.id, { honor: 500 });
  await world.rank();

  expect((await reader.get(`/pilots/${nova.id}/history?days=2`)).body.data).toMatchObject([
    { day: '2026-03-11T00:00:00.000Z', honor: 100, rankPoints: 107, position: null },
    { day: '2026-03-12T00:00:00.000Z', honor: 100, rankPoints: 113, position: null },
    { day: '2026-03-13T00:00:00.000Z', honor: 500, rankPoints: 123, position: 1 },
  ]);
  expect((await reader.get(`/pilots/${nova.id}/history?days=365`)).body.data).toHaveLength(5);
});

test('a peak rank and a best position stay when they are lost on the same day', async () => {
  const { pilot, rank, setTotals } = await createWorld();
  const nova = await pilot('Nova', { totals: { experience: 1 } });
  await pilot('Vega', { totals: { experience: 1, honor: 1000 } });
  for (const honor of [0, 9000, 500]) {
    await setTotals(nova.id, { honor });
    await rank();
  }
  expect((await nova.get(`/pilots/${nova.id}`)).body.data).toMatchObject({
    rank: 1,
    career: { peakRank: 20, bestPosition: 1, position: 2 },
  });
});

test('a profile has the title and nothing private, and says why a pilot is unranked', async () => {
  const { pilot, admin, db } = await createWorld();
  const title = await db.title.findFirstOrThrow();
  const [nova, boss] = [await pilot('Nova'), await admin('Boss', { activeTitleId: title.id })];

  expect((await nova.get(`/pilots/${boss.id}`)).body.data).toEqual({
    userId: boss.id,
    username: 'Boss',
    companyId: 1,
    clan: null,
    title: title.name,
    experience: 0,
    registeredAt: '2026-03-10T12:10:00.000Z',
    rank: 21,
    unranked: { reason: 'admin', message: 'Admins are not ranked.' },
    career: null,
  });
  expect((await nova.get(`/pilots/${boss.id}/history`)).body.data).toEqual([]);
});

test('a banned or unknown pilot has no page, and a span is at most a year', async () => {
  const { pilot, clock } = await createWorld();
  const [nova, banned] = [await pilot('Nova'), await pilot('Banned', { bannedAt: clock.now() })];
  const paths = [banned.id, `${banned.id}/history`, 'nobody', `${nova.id}/history?days=366`];
  const answers = await Promise.all(paths.map((path) => nova.get(`/pilots/${path}`)));
  expect(answers.map(({ status }) => status)).toEqual([404, 404, 404, 422]);
});
