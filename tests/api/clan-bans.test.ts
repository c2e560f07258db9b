import { expect, test } from 'vitest';
import { liftExpiredBans } from '#core/identity/accounts/bans';
import { after, HOUR_MS, MINUTE_MS } from '#core/kernel/model/time';
import { sweep } from '#core/operations/upkeep/shares';
import {
  apply,
  ban,
  clanOf,
  clanTables,
  decide,
  found,
  logOf,
  memberId,
  pilots,
  propose,
  rolesIn,
  setRole,
} from '#tests/support/clans';
import { imported, runImport, sourcePilot } from '#tests/support/import';
import { createWorld, PASSWORD, WITH_VERIFICATION } from '#tests/support/world';

/** Nova runs the Wolves. Vega joined them before Lyra did. */
async function wolves() {
  const world = await createWorld();
  const [nova, lyra, vega, rival] = await pilots(world, 'Nova', 'Lyra', 'Vega', 'Rival');
  const clanId = await found(nova, 'Wolves', vega);
  world.clock.advance(MINUTE_MS);
  await decide(nova, await apply(lyra, clanId));
  const boss = await world.admin();
  const unban = ({ id }: { id: string }) => boss.post(`/admin/pilots/${id}/unban`);
  const inAnHour = after(world.clock.now(), HOUR_MS);
  return { world, clanId, nova, vega, lyra, rival, boss, unban, inAnHour };
}

test('when the only admin is banned for good, the longest-serving member takes their place', async () => {
  const { nova, lyra, boss, unban } = await wolves();
  await ban(boss, nova);

  expect(await rolesIn(lyra)).toEqual({ Vega: 'admin', Lyra: 'member', Nova: 'banned member' });
  expect((await logOf(lyra)).slice(0, 2)).toEqual([
    'Nova was banned for good, and lost the admin role.',
    'Vega became an admin, because every other admin was banned.',
  ]);
  await unban(nova);
  expect(await rolesIn(lyra)).toEqual({ Vega: 'admin', Lyra: 'member', Nova: 'member' });
});

test('a timed ban suspends an admin at every door, and afterwards they lead beside their successor', async () => {
  const { world, nova, lyra, boss, inAnHour } = await wolves();
  await ban(boss, nova, inAnHour);

  expect(await rolesIn(lyra)).toEqual({ Vega: 'admin', Lyra: 'member', Nova: 'banned member' });
  expect((await boss.get('/admin/clans')).body.data.clans).toMatchObject([
    { admins: [{ username: 'Vega' }] },
  ]);
  expect((await world.game.get('/game/clans')).body.data.clans[0].members).toMatchObject([
    { username: 'Nova', role: 'member', banned: true },
    { username: 'Vega', role: 'admin', banned: false },
    { username: 'Lyra', role: 'member', banned: false },
  ]);
  world.clock.advance(HOUR_MS);
  expect(await rolesIn(lyra)).toEqual({ Nova: 'admin', Vega: 'admin', Lyra: 'member' });
});

test('a banned pilot cannot be promoted, and does not count as another admin', async () => {
  const { world, nova, vega, lyra, boss, inAnHour } = await wolves();
  await setRole(nova, vega, 'admin');
  const lyraId = await memberId(lyra);
  await ban(boss, vega, inAnHour);
  await ban(boss, lyra);
  const before = await clanTables(world);

  const refusals = [
    await nova.post(`/clan/update-member-role/${lyraId}`, { role: 'admin' }),
    await setRole(nova, nova, 'member'),
    await nova.post('/clan/leave', { mayDisband: false }),
    await nova.post('/profile/delete', { username: 'Nova', currentPassword: PASSWORD }),
  ];
  expect(refusals.map(({ body }) => body.reason)).toEqual([
    'banned-cannot-lead',
    'last-clan-admin',
    'leaving-would-disband',
    'only-clan-admin',
  ]);
  expect(await clanTables(world)).toEqual(before);

  await nova.post('/clan/leave');
  expect(await world.db.clan.count()).toBe(0);
});

test('a clan of banned members takes no requests, until the first to return leads it', async () => {
  const { world, clanId, nova, vega, lyra, rival, boss, inAnHour } = await wolves();
  await found(rival, 'Bears');
  await ban(boss, lyra, inAnHour);
  await ban(boss, vega);
  await ban(boss, nova);

  const hopeful = await world.pilot('Hopeful');
  expect((await hopeful.get('/clan')).body.data).toMatchObject([
    { recruiting: true },
    { name: 'Wolves', recruiting: false },
  ]);
  expect((await boss.get('/admin/clans?search=wolves')).body.data.clans).toMatchObject([
    { recruiting: false, admins: [] },
  ]);
  expect((await hopeful.post(`/clan/${clanId}/apply`)).body.reason).toBe('clan-without-admin');
  expect((await propose(rival, clanId)).body.reason).toBe('clan-without-admin');

  world.clock.advance(HOUR_MS);
  await liftExpiredBans(world.ctx);
  expect((await decide(lyra, await apply(hopeful, clanId))).status).toBe(200);
});

test('a verified member takes over before one who joined earlier but cannot act yet', async () => {
  const world = await createWorld(WITH_VERIFICATION);
  const linked = (name: string) => world.pilot(name, { discordId: name });
  const [nova, vega, lyra] = [await linked('Nova'), await linked('Vega'), await linked('Lyra')];
  await found(nova, 'Wolves', vega, lyra);
  await world.change(vega.id, { discordId: null });
  await ban(await world.admin('Boss', { discordId: 'Boss' }), nova);

  expect(await rolesIn(lyra)).toMatchObject({ Vega: 'member', Lyra: 'admin' });
});

test('the sweep gives an admin to a clan that was stored without one', async () => {
  const { world, nova, lyra } = await wolves();
  await world.change(nova.id, { bannedAt: world.clock.now() });
  await sweep(world.ctx);

  expect(await rolesIn(lyra)).toEqual({ Vega: 'admin', Lyra: 'member', Nova: 'banned member' });
});

test('a clan that is imported with a banned leader is led by another member', async () => {
  const { ctx } = await createWorld();
  const clan = { externalId: '1', name: 'Fleet', tag: 'FLT', description: 'We fly at dawn.' };
  await runImport(ctx, {
    pilots: [sourcePilot(1, 'Tyrant'), sourcePilot(2, 'Heir')],
    bans: [{ externalId: '1', pilotId: '1', scope: 'game', reason: '', until: null, remarks: [] }],
    clans: [{ ...clan, foundedAt: null, leaderId: '1', memberIds: ['1', '2'] }],
  });

  expect([await imported(ctx, 1), await imported(ctx, 2)]).toMatchObject([
    { clanRole: 'member' },
    { clanRole: 'admin' },
  ]);
});

test('a site admin gives the lead, on the record, but not to a banned pilot or an outsider', async () => {
  const { world, clanId, vega, lyra, rival, boss } = await wolves();
  await found(rival, 'Bears');
  const ids = [await memberId(lyra), await memberId(vega), await memberId(rival)];
  await ban(boss, vega);

  const statuses = [];
  for (const id of ids)
    statuses.push((await boss.post(`/admin/clans/${clanId}/admins`, { memberId: id })).status);
  expect(statuses).toEqual([200, 409, 404]);
  expect((await boss.get(`/admin/clans/${clanId}/members`)).body.data).toEqual(
    (await clanOf(lyra)).members,
  );
  expect(await rolesIn(lyra)).toEqual({ Nova: 'admin', Lyra: 'admin', Vega: 'banned member' });
  expect((await logOf(lyra))[0]).toBe('A site admin made Lyra an admin.');
  expect(await world.db.auditEntry.count({ where: { action: 'clan.appoint' } })).toBe(1);
});

test('a banned applicant is marked', async () => {
  const { clanId, nova, rival, boss } = await wolves();
  await apply(rival, clanId);
  await ban(boss, rival);

  expect((await nova.get('/clan/applications')).body.data[0]).toMatchObject({
    status: 'pending',
    banned: true,
  });
});

test("a clan's page and the clan board agree through a ban, its end, a lost company and a new site admin", async () => {
  const { world, nova, vega, lyra, boss, inAnHour } = await wolves();
  for (const { id } of [nova, vega, lyra]) await world.setTotals(id, { experience: 4e8 });
  await world.rank();
  async function points() {
    const members: { rankPoints: number }[] = (await clanOf(nova)).members;
    const { rankPoints } = (await nova.get('/clan/leaderboard')).body.data.own;
    expect(members.reduce((sum, member) => sum + member.rankPoints, 0)).toBe(rankPoints);
    return rankPoints;
  }

  const whole = await points();
  await ban(boss, vega, inAnHour);
  expect(await points()).toBeLessThan(whole);
  world.clock.advance(HOUR_MS);
  expect(await points()).toBe(whole);
  await world.change(vega.id, { companyId: 0 });
  const withoutVega = await points();
  expect(withoutVega).toBeLessThan(whole);
  await world.change(lyra.id, { role: 'admin' });
  expect(await points()).toBeLessThan(withoutVega);
});
