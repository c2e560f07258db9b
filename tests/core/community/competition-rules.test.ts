import { expect, test } from 'vitest';
import { liftExpiredBans } from '#core/identity/accounts/bans';
import { after, DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '#core/kernel/model/time';
import { resetSeason } from '#core/operations/seasons/reset-season';
import { addUpGains, KEPT_CHANGES } from '#core/progress/totals/pending-gains';
import { apply, ban, decide, found } from '#tests/support/clans';
import { END, START, withCompetitions } from '#tests/support/competitions';
import { runImport, sourcePilot } from '#tests/support/import';
import { createWorld, PASSWORD } from '#tests/support/world';

/** Nova has 1,000 honor from before, and has registered before Vega and Lyra. Lyra flies for EIC. */
async function setUp(changes = {}) {
  const plain = await createWorld();
  const world = await withCompetitions(plain, await plain.admin());
  const nova = await world.pilot('Nova', { totals: { honor: 1000 } });
  const vega = await world.pilot('Vega');
  const lyra = await world.pilot('Lyra', { companyId: 2 });
  const id = await world.schedule(changes);
  await world.runAt(START);
  return { ...world, id, nova, vega, lyra };
}

test('totals as of the start are no gain, those as of the end are, and later ones are not', async () => {
  const { clock, id, nova, report, standings, finish } = await setUp();
  await report([[nova, 1100]], { at: START });
  expect(await standings(id)).toEqual([]);

  await report([[nova, 1130]], { at: after(START, 1) });
  expect(await standings(id)).toEqual(['Nova 30']);

  clock.set(END);
  await report([[nova, 1135]], { at: END });
  await report([[nova, 9000]], { at: after(END, 1) });
  await finish();
  expect(await standings(id)).toEqual(['Nova 35']);
});

test('a repeat, a stale report and a report of other totals change nothing', async () => {
  const { clock, game, id, nova, report, standings } = await setUp();
  clock.advance(HOUR_MS);
  const at = clock.now();
  await report([[nova, 1050]], { at });
  await report([[nova, 1050]], { at });
  expect(await report([[nova, 7000]], { at: after(at, -1) })).toMatchObject({ stale: 1 });
  await game.post('/game/progress', { at, pilots: [{ userId: nova.id, experience: 900 }] });

  expect(await standings(id)).toEqual(['Nova 50']);
});

test('a late report counts by its time for a minute after the end, and then the result is final', async () => {
  const { id, nova, vega, read, report, runAt, standings, deliveries } = await setUp();
  await report([[nova, 1010]]);
  await runAt(after(END, MINUTE_MS - 1));
  await report([[vega, 20]], { at: after(END, -SECOND_MS) });
  expect(await read(id)).toMatchObject({ state: 'ended', finalAt: null });
  expect(await deliveries()).toEqual([]);

  await runAt(after(END, MINUTE_MS));
  await report([[nova, 5000]], { at: after(END, -SECOND_MS) });

  expect((await read(id)).finalAt).toBe('2026-03-13T00:01:00.000Z');
  expect(await standings(id)).toEqual(['Vega 20', 'Nova 10']);
  expect(await deliveries()).toEqual(['Vega uridium 5000']);
});

test('standings that are further behind than the list of changes reaches miss nothing', async () => {
  const { ctx, db, id, nova, vega, report, standings } = await setUp();
  await report([
    [nova, 1010],
    [vega, 20],
  ]);
  expect(await standings(id)).toEqual(['Vega 20', 'Nova 10']);

  await report([[nova, 1030]]);
  await ctx.db.write(addUpGains);
  await ctx.db.write((tx) => tx.$executeRaw`INSERT INTO ScoreChange VALUES (${KEPT_CHANGES}, 0)`);
  await report([[vega, 25]]);
  await ctx.db.write(addUpGains);
  expect(await db.scoreChange.findFirst({ orderBy: { id: 'asc' } })).toMatchObject({
    id: KEPT_CHANGES,
  });
  expect(await standings(id)).toEqual(['Nova 30', 'Vega 25']);
});

test('a pilot who registers midway competes from zero', async () => {
  const { id, pilot, report, standings } = await setUp();
  await report([[await pilot('Rookie'), 70]]);
  expect(await standings(id)).toEqual(['Rookie 70']);
});

test('what a pilot brings along in a first import is no gain, and what a later one adds is', async () => {
  const { ctx, clock, id, standings } = await setUp();
  const importWith = (honor: number) => {
    clock.advance(HOUR_MS);
    return runImport(ctx, { pilots: [sourcePilot(7, 'Veteran', { totals: { honor } })] });
  };

  await importWith(4_000_000);
  expect(await standings(id)).toEqual([]);
  await importWith(4_000_025);
  expect(await standings(id)).toEqual(['Veteran 25']);
});

test('a tie goes to whoever got there first, and then to the earlier registration', async () => {
  const { id, nova, vega, lyra, report, standings, finish, deliveries } = await setUp();
  await report([[lyra, 50]]);
  await report([
    [vega, 50],
    [nova, 1050],
    [lyra, 50],
  ]);

  expect(await standings(id)).toEqual(['Lyra 50', 'Nova 50', 'Vega 50']);
  await finish();
  expect(await standings(id)).toEqual(['Lyra 50', 'Nova 50', 'Vega 50']);
  expect(await deliveries()).toEqual(['Lyra uridium 5000']);
});

test('losses are taken off, and without a gain there is no position and no prize', async () => {
  const prizes = [{ from: 1, to: 10, itemKey: 'uridium', amount: 1 }];
  const { id, nova, vega, read, report, standings, finish, deliveries } = await setUp({ prizes });
  await report([
    [nova, 1300],
    [vega, 80],
  ]);
  expect(await standings(id)).toEqual(['Nova 300', 'Vega 80']);
  await report([
    [nova, 900],
    [vega, 60],
  ]);

  expect(await standings(id)).toEqual(['Vega 60']);
  expect((await read(id, nova)).own).toMatchObject({ position: null, gain: -100 });
  await finish();
  expect(await deliveries()).toEqual(['Vega uridium 1']);
});

test('a banned pilot is out until the ban ends, and wins nothing if it lasts', async () => {
  const { ctx, admin, clock, id, nova, vega, report, standings, finish, deliveries } =
    await setUp();
  await report([
    [nova, 1300],
    [vega, 80],
  ]);
  expect(await standings(id)).toEqual(['Nova 300', 'Vega 80']);

  await ban(admin, nova, after(clock.now(), HOUR_MS));
  expect(await standings(id)).toEqual(['Vega 80']);
  clock.advance(HOUR_MS);
  await liftExpiredBans(ctx);
  expect(await standings(id)).toEqual(['Nova 300', 'Vega 80']);

  await ban(admin, nova);
  await finish();
  expect(await standings(id)).toEqual(['Vega 80']);
  expect(await deliveries()).toEqual(['Vega uridium 5000']);
});

test('a ban after the result hides the name, and moves nobody up', async () => {
  const { admin, id, nova, vega, report, standings, finish } = await setUp();
  await report([
    [nova, 1300],
    [vega, 80],
  ]);
  await finish();
  await ban(admin, nova);
  expect(await standings(id)).toEqual(['Removed pilot 300', 'Vega 80']);
});

test('admins do not compete, and a pilot without a company does once they have chosen one', async () => {
  const { id, pilot, read, report, standings } = await setUp();
  const chief = await pilot('Chief', { role: 'admin' });
  const nomad = await pilot('Nomad', { companyId: 0 });
  await report([
    [chief, 900],
    [nomad, 40],
  ]);
  expect(await standings(id)).toEqual([]);
  expect(await read(id, chief)).toMatchObject({ own: null, obstacle: 'admin' });

  await nomad.post('/misc/update-company', { companyId: 3 });
  expect(await standings(id)).toEqual(['Nomad 40']);
});

test('gains stay with the clan that they were made for, whose prize goes to its remaining scorers', async () => {
  const world = await setUp({ scope: 'clans' });
  const { id, nova, vega, lyra, pilot, read, report, standings } = world;
  await found(nova, 'Alpha', vega, await pilot('Idle'));
  const bravo = await found(lyra, 'Bravo');
  await report([
    [nova, 1010],
    [vega, 500],
    [lyra, 100],
  ]);
  await vega.post('/clan/leave');
  await report([[vega, 570]]);
  expect(await read(id, vega)).toMatchObject({ own: null, obstacle: 'no-clan' });
  await decide(lyra, await apply(vega, bravo));
  await report([[vega, 573]]);

  expect(await standings(id)).toEqual(['Alpha 510', 'Bravo 103']);
  expect((await read(id, vega)).own).toMatchObject({
    name: 'Bravo',
    position: 2,
    pilotCount: 2,
    contribution: 3,
    behind: 407,
  });
  await world.finish();
  expect(await world.deliveries()).toEqual(['Nova uridium 5000']);
});

test('a late report of what a pilot earned before joining brings the clan nothing', async () => {
  const { clock, id, nova, vega, report, standings } = await setUp({ scope: 'clans' });
  clock.advance(HOUR_MS);
  await found(nova, 'Alpha', vega);
  await report([[vega, 500]], { at: after(clock.now(), -SECOND_MS) });
  await report([[vega, 502]]);
  expect(await standings(id)).toEqual(['Alpha 2']);
});

test('a late report counts for the clan and the company that the pilot was in at its time', async () => {
  const world = await setUp({ scope: 'clans' });
  const { admin, clock, id, nova, vega, lyra, report, standings } = world;
  const companies = await world.schedule({ scope: 'companies' });
  await found(nova, 'Alpha', vega);
  const bravo = await found(lyra, 'Bravo');
  clock.advance(HOUR_MS);
  const movedAt = clock.now();
  await vega.post('/clan/leave');
  await decide(lyra, await apply(vega, bravo));
  for (const companyId of [3, 2])
    await admin.post(`/admin/pilots/${vega.id}/company`, { companyId });

  await report([[vega, 500]], { at: after(movedAt, -1) });
  await report([[vega, 502]], { at: movedAt });

  expect(await standings(id)).toEqual(['Alpha 500', 'Bravo 2']);
  expect(await standings(companies)).toEqual(['MMO 500', 'EIC 2']);
});

test("a banned or deleted member's gains leave the clan, and a clan that disbands is out", async () => {
  const { admin, id, nova, vega, lyra, pilot, report, standings } = await setUp({ scope: 'clans' });
  const cheat = await pilot('Cheat');
  await found(nova, 'Alpha', vega, cheat);
  await found(lyra, 'Bravo');
  await report([
    [nova, 1001],
    [vega, 20],
    [cheat, 9000],
    [lyra, 300],
  ]);
  expect(await standings(id)).toEqual(['Alpha 9021', 'Bravo 300']);

  await ban(admin, cheat);
  expect(await standings(id)).toEqual(['Bravo 300', 'Alpha 21']);
  await vega.post('/profile/delete', { username: 'Vega', currentPassword: PASSWORD });
  expect(await standings(id)).toEqual(['Bravo 300', 'Alpha 1']);
  await lyra.post('/clan/leave');
  expect(await standings(id)).toEqual(['Alpha 1']);
});

test('a pilot who changes company brings no points along', async () => {
  const world = await setUp({ scope: 'companies' });
  const { admin, id, nova, vega, lyra, report } = world;
  await report([
    [nova, 1010],
    [vega, 500],
    [lyra, 100],
  ]);
  await admin.post(`/admin/pilots/${vega.id}/company`, { companyId: 2 });
  await report([[vega, 505]]);

  expect(await world.standings(id)).toEqual(['MMO 510', 'EIC 105']);
  await world.finish();
  expect(await world.deliveries()).toEqual(['Nova uridium 5000']);
});

test('with a start in the past, gains count from when it was scheduled', async () => {
  const { clock, nova, read, report, schedule, standings } = await setUp();
  clock.advance(DAY_MS);
  await report([[nova, 1400]]);
  const id = await schedule();
  await report([[nova, 1406]]);

  expect(await read(id)).toMatchObject({
    state: 'live',
    startsAt: START.toISOString(),
    countsFrom: '2026-03-12T00:00:01.000Z',
  });
  expect(await standings(id)).toEqual(['Nova 6']);
});

test('a season reset starts a live competition again from zero', async () => {
  const { ctx, clock, id, nova, vega, read, report, standings } = await setUp();
  await report([[nova, 9000]]);
  expect(await standings(id)).toEqual(['Nova 8000']);
  await resetSeason(ctx, { wipeAccounts: false });
  const resetAt = clock.now().toISOString();
  await report(
    [
      [nova, 5],
      [vega, 7],
    ],
    { season: 2 },
  );

  expect(await standings(id)).toEqual(['Vega 7', 'Nova 5']);
  expect((await read(id)).countsFrom).toBe(resetAt);
});

test('a season reset keeps the result of one whose time is up, with its names but without prizes', async () => {
  const { ctx, clock, id, nova, pilot, read, report, finish, deliveries } = await setUp();
  await report([[nova, 9000]]);
  clock.set(END);
  await resetSeason(ctx, { wipeAccounts: true });
  await finish();

  expect((await read(id, await pilot('Newcomer'))).standings).toMatchObject([
    { position: 1, name: 'Nova', gain: 8000, userId: null },
  ]);
  expect(await deliveries()).toEqual([]);
});

test("a pilot's download has their scores and results, and their deletion leaves no name", async () => {
  const { db, id, nova, report, runAt, schedule, standings, finish } = await setUp();
  await schedule({ title: 'Long Haul', endsAt: after(END, DAY_MS) });
  await report([[nova, 1300]]);
  await runAt(after(START, HOUR_MS));
  await finish();
  await report([[nova, 1305]]);

  const { body } = await nova.get('/profile/export');
  expect(body.data ?? body).toMatchObject({
    competitionResults: [{ competition: { title: 'Honor Rush' }, position: 1, gain: 300 }],
    competitionScores: [{ competition: { title: 'Long Haul' }, gain: 300 }],
    pendingGains: [{ competition: { title: 'Long Haul' }, gain: 5 }],
  });

  await nova.post('/profile/delete', { username: 'Nova', currentPassword: PASSWORD });
  expect(await db.pendingGain.count()).toBe(0);
  expect(await standings(id)).toEqual(['Removed pilot 300']);
  expect([await db.competitionScore.count(), await db.competitionSample.count()]).toEqual([0, 0]);
});
