import { expect, test } from 'vitest';
import { readGameClansAsJson } from '#core/clans/directory/game-clans';
import { clanOf, clanTables, found, logOf, pilots, propose } from '#tests/support/clans';
import { createWorld } from '#tests/support/world';

test("the clan leaderboard adds up today's members, and follows them when they move", async () => {
  const world = await createWorld();
  const ace = (name: string, experience: number) => world.pilot(name, { totals: { experience } });
  const [nova, vega, rival] = [
    await ace('Nova', 4e8),
    await ace('Vega', 3e8),
    await ace('Rival', 5e8),
  ];
  const [bears, boss] = [await found(rival, 'Bears'), await world.admin()];
  await found(nova, 'Wolves', vega, boss);
  const board = async (query = '') => (await rival.get(`/clan/leaderboard${query}`)).body.data;
  expect(await board()).toEqual({ clans: [], total: 0, own: null, rankedAt: null });

  await world.rank();
  const points = (await rival.get('/leaderboard/rank-points')).body.map(
    ({ total }: { total: number }) => total,
  );
  expect(await board('?limit=1')).toMatchObject({
    clans: [{ position: 1, name: 'Wolves', memberCount: 3, rankPoints: points[1] + points[2] }],
    own: { position: 2, name: 'Bears', rankPoints: points[0] },
    total: 2,
  });

  await vega.post('/clan/leave');
  expect((await board()).clans).toMatchObject([
    { name: 'Bears' },
    { name: 'Wolves', rankPoints: points[1] },
  ]);

  const invitation = (await rival.post('/clan/invitations', { pilot: 'Vega' })).body.data;
  await vega.post(`/clan/invitations/${invitation._id}/status`, { status: 'accepted' });
  expect((await board()).own.rankPoints).toBe(points[0] + points[2]);
  await boss.put(`/admin/clans/${bears}`, { name: 'Grizzlies', tag: (await board()).own.tag });
  expect((await board()).own.name).toBe('Grizzlies');
});

test('the game gets every clan with its members, and only accepted diplomacy', async () => {
  const world = await createWorld();
  const [nova, rival, hawk] = await pilots(world, 'Nova', 'Rival', 'Hawk');
  const vega = await world.pilot('Vega', { externalId: '77' });
  const [wolves, bears] = [await found(nova, 'Wolves', vega), await found(rival, 'Bears')];
  await propose(nova, await found(hawk, 'Hawks'));
  const { _id } = (await propose(nova, bears, 'war')).body.data;
  await rival.post(`/clan/diplomacy/${_id}/accept`);

  const { clans, diplomacy } = (await world.game.get('/game/clans')).body.data;
  expect(clans).toMatchObject([{ name: 'Bears' }, { name: 'Hawks' }, { _id: wolves, tag: 'WOLV' }]);
  expect(clans[2].members).toEqual([
    { userId: nova.id, externalId: null, username: 'Nova', role: 'admin', banned: false },
    { userId: vega.id, externalId: '77', username: 'Vega', role: 'member', banned: false },
  ]);
  expect(diplomacy).toEqual([{ _id, fromClanId: wolves, toClanId: bears, type: 'war' }]);
});

test("a site admin's search takes % as itself", async () => {
  const world = await createWorld();
  const [nova, rival] = await pilots(world, 'Nova', 'Rival');
  await found(nova, '100% Wolf');
  await found(rival, 'Bears');

  expect((await (await world.admin()).get('/admin/clans?search=%25')).body.data).toMatchObject({
    clans: [{ name: '100% Wolf', memberCount: 1, admins: [{ username: 'Nova' }] }],
    total: 1,
  });
});

test('a site admin renames and disbands a clan, on the record', async () => {
  const world = await createWorld();
  const [nova, vega, stranger] = await pilots(world, 'Nova', 'Vega', 'Stranger');
  const boss = await world.admin();
  const path = `/admin/clans/${await found(nova, 'Old', vega)}`;

  await boss.put(path, { name: 'New', tag: 'NEW' });
  await found(stranger, 'Old');
  expect(await clanOf(nova)).toMatchObject({ name: 'New', tag: 'NEW', memberCount: 2 });
  expect((await logOf(vega))[0]).toBe('The staff renamed the clan to [NEW] New.');

  const before = await clanTables(world);
  expect((await boss.put(path, { name: 'OLD', tag: 'new' })).body.errors).toEqual({
    name: ['That clan name is already taken'],
  });
  expect((await nova.delete(path)).status).toBe(403);
  expect(await clanTables(world)).toEqual(before);

  await boss.delete(path);
  expect([await clanOf(vega), (await boss.delete(path)).status]).toEqual([null, 404]);
  expect(await world.db.auditEntry.findMany()).toMatchObject([
    {
      action: 'clan.rename',
      before: '{"name":"Old","tag":"OLD"}',
      after: '{"name":"New","tag":"NEW"}',
    },
    { action: 'clan.disband', subject: 'New', actorName: 'Boss' },
  ]);
});

test('calls of the game share a reading of the clans, but none that began before them', async () => {
  const { ctx, pilot } = await createWorld();
  const nova = await pilot('Nova');
  const early = Array.from({ length: 20 }, () => readGameClansAsJson(ctx));
  await found(nova, 'Wolves');
  const late = readGameClansAsJson(ctx);

  expect(new Set(await Promise.all(early)).size).toBe(1);
  expect(late).not.toBe(early[0]);
  expect(String(await late)).toContain('Wolves');
});
