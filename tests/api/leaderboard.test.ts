import { expect, test } from 'vitest';
import { withSqlite } from '#prisma/sqlite';
import { HOUR_MS } from '#core/kernel/model/time';
import { createWorld, type World } from '#tests/support/world';

const names = (rows: { username: string }[]) => rows.map(({ username }) => username);

async function crowd({ pilot }: World, count: number) {
  const pilots = [];
  for (let index = 1; index <= count; index += 1)
    pilots.push(await pilot(`Pilot${index}`, { totals: { experience: 100 } }));
  return pilots;
}

test('each board sorts by its own figure, and shows it exactly', async () => {
  const { pilot, rank } = await createWorld();
  const nova = await pilot('Nova', {
    totals: { experience: 3_746_274_089, honor: -50, pveKills: 9 },
  });
  await pilot('Vega', {
    companyId: 2,
    totals: { experience: 10, honor: 7, pvpKills: 3, galaxyGatesCompleted: 2 },
  });
  await rank();
  const board = async (key: string) =>
    (await nova.get(`/leaderboard/${key}`)).body.map(
      ({ username, total }: never) => `${String(username)} ${String(total)}`,
    );

  expect(await board('rank-points')).toEqual(['Nova 39466', 'Vega 109']);
  expect(await board('experience')).toEqual(['Nova 3746274089', 'Vega 10']);
  expect(await board('honor')).toEqual(['Vega 7', 'Nova -50']);
  expect(await board('pvp-kills')).toEqual(['Vega 3', 'Nova 0']);
  expect(await board('pve-kills')).toEqual(['Nova 9', 'Vega 0']);
  expect(await board('galaxy-gates-completed')).toEqual(['Vega 2', 'Nova 0']);
});

test('45 tied pilots fill pages of 20, 20, 5 and 0 in order of registration', async () => {
  const world = await createWorld();
  const pilots = await crowd(world, 45);
  await world.rank();
  const reader = pilots[32]!;

  const pages = await Promise.all(
    [1, 2, 3, 4].map(
      async (page) => (await reader.get(`/leaderboard/rank-points?page=${page}`)).body,
    ),
  );
  expect(pages.map(({ length }) => length)).toEqual([20, 20, 5, 0]);
  expect(names(pages.flat())).toEqual(names(pilots));
  expect(pages.flat().map(({ position }) => position)).toEqual(pilots.map((_, index) => index + 1));
  expect((await reader.get('/leaderboard/hall-of-fame')).body.user).toMatchObject({
    userId: reader.id,
    position: 33,
  });
});

test('a scroll stays on its snapshot when a new one arrives, until that is replaced too', async () => {
  const world = await createWorld();
  const pilots = await crowd(world, 4);
  await world.rank();
  const reader = pilots[0]!;
  const first = await reader.get('/leaderboard/honor?limit=2');
  const nextPage = `/leaderboard/honor?limit=2&page=2&snapshot=${String(first.headers['x-ranking-snapshot'])}`;

  await world.setTotals(pilots[3]!.id, { honor: 1000 });
  await world.rank();
  expect(names([...first.body, ...(await reader.get(nextPage)).body])).toEqual(names(pilots));
  expect(names((await reader.get('/leaderboard/honor?limit=1')).body)).toEqual(['Pilot4']);

  await world.rank();
  expect((await reader.get(nextPage)).status).toBe(404);
});

test('names are the current ones, and a pilot banned or deleted since shows as removed', async () => {
  const world = await createWorld();
  const [reader, banned, deleted] = await crowd(world, 3);
  await world.rank();
  await world.change(reader!.id, { username: 'Renamed' });
  await world.change(banned!.id, { bannedAt: world.clock.now() });
  await world.ctx.db.write((tx) => tx.user.delete({ where: { id: deleted!.id } }));

  expect(names((await reader!.get('/leaderboard/honor')).body)).toEqual([
    'Renamed',
    'Removed pilot',
    'Removed pilot',
  ]);
  await world.rank();
  expect(names((await reader!.get('/leaderboard/honor')).body)).toEqual(['Renamed']);
});

test('a board that has been read shows each change at once, whichever process made it', async () => {
  const { ctx, clock, pilot, rank } = await createWorld();
  const [nova, reader] = [await pilot('Nova'), await pilot('Reader')];
  await rank();
  const first = async () => (await reader.get('/leaderboard/honor')).body[0];
  const own = `WHERE id = '${nova.id}'`;
  const inAnHour = clock.now().getTime() + HOUR_MS;

  expect(await first()).toMatchObject({ username: 'Nova', clanTag: null });
  for (const [statement, shown] of [
    [`UPDATE User SET username = 'Vega' ${own}`, { username: 'Vega' }],
    [
      `INSERT INTO Clan (id, name, nameKey, tag, tagKey, description, createdAt)
         VALUES ('wolves', 'Wolves', 'wolves', 'WLF', 'wlf', '', 0);
       INSERT INTO ClanMember (id, userId, clanId, role, joinedAt)
         VALUES ('member', '${nova.id}', 'wolves', 'admin', 0)`,
      { clanTag: 'WLF' },
    ],
    ["UPDATE Clan SET tag = 'FOX'", { clanTag: 'FOX' }],
    ['DELETE FROM Clan', { clanTag: null }],
    [`UPDATE User SET bannedAt = 1 ${own}`, { username: 'Removed pilot' }],
    [`UPDATE User SET bannedUntil = 2 ${own}`, { username: 'Vega' }],
    [`UPDATE User SET bannedUntil = ${inAnHour} ${own}`, { username: 'Removed pilot' }],
  ] as const) {
    withSqlite(ctx.db.file, {}, (sql) => sql.exec(statement));
    expect(await first(), statement).toMatchObject(shown);
  }

  clock.advance(HOUR_MS);
  expect(await first()).toMatchObject({ username: 'Vega' });
  // The reader's login is being renewed, and this thread must not block on that write's lock.
  await ctx.db.write(async () => undefined);
  withSqlite(ctx.db.file, {}, (sql) => sql.exec(`DELETE FROM User ${own}`));
  expect(await first()).toMatchObject({ username: 'Removed pilot' });
});

test('only admitted pilots in a company are ranked, and the others are told why', async () => {
  const { pilot, admin, rank, clock } = await createWorld();
  await pilot('Served', { bannedAt: new Date(0), bannedUntil: clock.now() });
  await pilot('Banned', { bannedAt: clock.now() });
  const others = [
    await admin(),
    await pilot('Nomad', { companyId: 0 }),
    await pilot('Outsider', { admitted: false }),
  ];
  await rank();
  const late = await pilot('Late');

  const stats = await Promise.all(
    [...others, late].map(async (one) => (await one.get('/leaderboard/user-stats')).body),
  );
  expect(stats.map(({ unranked }) => unranked.reason)).toEqual([
    'admin',
    'no-company',
    'unverified',
    'awaiting-ranking',
  ]);
  expect(stats[0]).toMatchObject({ rank: 21, rankPoints: 0 });
  expect(stats[3].nextRankingAt).toBe('2026-03-10T13:00:00.000Z');
  expect((await late.get('/leaderboard/hall-of-fame')).body).toMatchObject({
    users: [{ username: 'Served' }],
    user: null,
  });
});

test('rank info adds up, and names the next rank that someone in the company holds', async () => {
  const { pilot, rank, clock } = await createWorld();
  const general = await pilot('Top', { totals: { experience: 1, honor: 900_000 } });
  const second = await pilot('Second', { totals: { experience: 1, honor: 50_000 } });
  const third = await pilot('Third', {
    totals: { experience: 250_000, honor: -199, pveKills: 5, friendlyKills: 1, enemyDeaths: 60 },
  });
  const idle = await pilot('Idle', { totals: { honor: 9_000_000 } });
  await pilot('Rival', { companyId: 2, totals: { experience: 1, honor: 40_000 } });
  clock.advance(47 * HOUR_MS);
  await rank();
  const stats = async (one: typeof third) => (await one.get('/leaderboard/user-stats')).body;

  const info = await stats(third);
  expect(info.rankPointsCalculator.map(({ points }: never) => points)).toEqual([
    2, -1, 0, 600, 6, 0, 2, 0, -100, -240, 0, 0,
  ]);
  expect(info).toMatchObject({
    rank: 1,
    rankPoints: 269,
    nextRank: 19,
    nextRankPoints: 606 - 269 + 1,
  });
  expect(await stats(second)).toMatchObject({
    rank: 19,
    rankPoints: 606,
    nextRank: 20,
    nextRankPoints: 8501,
  });
  expect(await stats(general)).toMatchObject({ rank: 20, nextRank: null, nextRankPoints: null });
  expect(await stats(idle)).toMatchObject({
    rank: 1,
    position: 1,
    nextRank: null,
    nextRankPoints: null,
  });
});

test.for(['page=0', 'page=1.5', 'page=x', 'limit=101', 'limit=0'])(
  '%s is refused',
  async (query) => {
    const { pilot } = await createWorld();
    const { body } = await (await pilot('Nova')).get(`/leaderboard/honor?${query}`);
    expect(Object.keys(body.errors)).toEqual([query.split('=')[0]]);
  },
);

test("an admin's run answers once the ranking is published, and is audited", async () => {
  const { admin, pilot, db } = await createWorld();
  const [boss, nova] = [await admin(), await pilot('Nova')];
  expect((await nova.get('/leaderboard/honor')).body).toEqual([]);

  expect((await boss.post('/admin/ranking/run')).body.data.pilotCount).toBe(1);
  expect(names((await nova.get('/leaderboard/honor')).body)).toEqual(['Nova']);
  expect(await db.auditEntry.findMany()).toMatchObject([
    { action: 'ranking.run', actorName: 'Boss', via: 'web' },
  ]);
});
