import { expect, test } from 'vitest';
import { issueEmailLink } from '#core/identity/email/confirm-change';
import { found } from '#tests/support/clans';
import { runImport, sourcePilot } from '#tests/support/import';
import { PASSWORD } from '#tests/support/world';
import { linkedWorld, startGame, startLinked } from './link';

test("the first pilot of an empty game can log in there, and is not its chat's administrator", async () => {
  const game = await startGame();
  const world = await linkedWorld(game);
  await world.setUp();
  const nova = await world.register('N<o>va|😀');
  await world.send();

  const gameId = await world.gameId('N<o>va|😀');
  expect(gameId).toBe(2);
  expect(await game.row(gameId)).toMatchObject({
    pilotName: 'N&lt;o&gt;va/?',
    sessionId: expect.stringMatching(/^\w{32}$/),
    password: '',
  });
  const { externalId, sessionId } = await world.play(nova);
  expect(await game.logIn(externalId, sessionId)).not.toBeNull();

  await world.poll();
  expect(await world.db.user.count()).toBe(1);
});

test('an account whose id a crash kept from being noted here is made once, and not imported', async () => {
  const { game, world } = await startLinked();
  const nova = await world.register('Nova');
  await world.send();
  const externalId = String(await world.gameId('Nova'));
  await world.change(nova.id, { externalId: null });
  await world.ctx.db.write((tx) => tx.importedItem.deleteMany({ where: { externalId } }));

  await world.poll();
  expect(await world.play(nova)).toMatchObject({ externalId });
  expect(await world.db.user.count()).toBe(2);
  expect(await game.rows('SELECT 1 FROM player_accounts')).toHaveLength(2);
});

test('a new email address reaches the game once it is confirmed', async () => {
  const { game, world } = await startLinked((old) => old.account(1, 'Vega'));
  const vega = await world.logIn('Vega');
  await world.change(vega.id, { passwordHash: null });
  const { email } = await game.row(1);
  await vega.post('/profile/change-email', { email: 'vega@new.example.test' });
  await world.send();
  expect(await game.row(1)).toMatchObject({ email });

  const { searchParams } = new URL((await issueEmailLink(world.ctx, vega.id))!.url);
  await world.anonymous.post('/auth/confirm-email', { token: searchParams.get('token') });
  await world.send();
  expect(await game.row(1)).toMatchObject({ email: 'vega@new.example.test' });
});

test('a new name, company and title reach the game, and so does a change of the game key', async () => {
  const { game, world, boss } = await startLinked((old) => old.account(1, 'Vega'));
  const vega = await world.logIn('Vega');
  await vega.post('/profile/update', { username: "Vega's" });
  await boss.post(`/admin/pilots/${vega.id}/company`, { companyId: 3 });
  await boss.post(`/admin/pilots/${vega.id}/grant-title`, { titleId: 5 });
  await vega.post('/misc/update-title', { titleId: 5 });
  await world.send();
  expect(await game.row(1)).toMatchObject({
    pilotName: 'Vega&#039;s',
    factionId: 3,
    title: 'title_5',
  });

  expect((await boss.put('/admin/emulator/titles/5', { gameKey: 'a|b' })).status).toBe(422);
  await boss.put('/admin/emulator/titles/5', { gameKey: 'title_105' });
  await world.send();
  expect((await game.row(1)).title).toBe('title_105');
  expect((await boss.get('/admin/emulator/titles')).body.data).toContainEqual({
    id: 5,
    name: 'Newbie',
    gameKey: 'title_105',
    version: expect.any(Number),
  });

  await vega.post('/misc/update-title', { titleId: null });
  await world.send();
  expect((await game.row(1)).title).toBe('');
});

test('a poll brings totals, kills, new pilots and the online count, and a second one writes nothing', async () => {
  const { game, world, boss } = await startLinked(async (old) => {
    await old.account(1, 'Vega');
    await old.insert('log_player_kills', { killer_id: 1, target_id: 50, pushing: 0 });
  });
  await game.account(50, 'Rigel', { data: '{"experience":3746274089}' });
  await game.logIn(1, 'session1');
  await game.rows(`UPDATE player_accounts SET data = '{"honor":-7}' WHERE userId = 1`);
  await game.insert(
    'log_player_kills',
    { killer_id: 1, target_id: 50 },
    { killer_id: 50, target_id: 1, pushing: 1 },
  );
  await world.poll();

  const [vega, rigel] = [await world.account('Vega'), await world.account('Rigel')];
  expect(vega.totals).toMatchObject({ honor: -7n, pvpKills: 2n, enemyDeaths: 0n });
  expect(rigel.totals).toMatchObject({ experience: 3_746_274_089n, pvpKills: 0n, enemyDeaths: 2n });
  expect(await world.db.kill.findMany()).toMatchObject([{ killerId: vega.id, victimId: rigel.id }]);
  expect((await boss.get('/admin/emulator')).body.data).toMatchObject({
    state: 'working',
    onlineCount: 1,
    waiting: [],
  });

  const version = () => world.ctx.db.sql.pragma('data_version', { simple: true });
  const before = version();
  game.relay.statements.length = 0;
  await world.poll();
  expect([version(), game.relay.writes()]).toEqual([before, []]);

  await game.rows('TRUNCATE log_player_kills');
  await game.insert('log_player_kills', { killer_id: 50, target_id: 1 });
  await world.poll();
  expect(await world.db.kill.count()).toBe(2);
});

test('only the pilots whom setup brings have a starting point: a later one starts from zero', async () => {
  const data = '{"honor":900}';
  const { game, world } = await startLinked((old) => old.account(1, 'Vega', { data }));
  await game.account(50, 'Rigel', { data });
  await world.poll();

  expect((await world.account('Rigel')).totals?.honor).toBe(900n);
  expect(await world.db.startingPoint.findMany()).toMatchObject([
    { userId: (await world.account('Vega')).id, honor: 900n },
  ]);
});

test('a poll sees a change in each pilot of a full list, and of the next', async () => {
  const { game, world } = await startLinked((old) =>
    old.rows(`
      INSERT INTO player_accounts (userId, sessionId, username, pilotName, password, email, info, verification)
      SELECT 2000000000 + seq, MD5(seq), CONCAT('pilot', seq), CONCAT('Pilot', seq), '', '', '{}', '{}'
      FROM seq_0_to_1000`),
  );
  await world.poll();
  await game.rows(`UPDATE player_accounts SET data = '{"honor":5}' WHERE username LIKE 'pilot%'`);
  await world.poll();

  expect(await world.db.pilotTotals.count({ where: { honor: 5 } })).toBe(1001);
});

test('pilots and companies that a file brings while the link is on can play', async () => {
  const { game, world } = await startLinked((old) => old.account(1, 'Vega', { factionId: 0 }));
  const fromFile = { login: undefined, companyId: 2 };
  await runImport(world.ctx, {
    pilots: [sourcePilot(1, 'Vega', fromFile), sourcePilot(70, 'Rigel', fromFile)],
  });

  for (const name of ['Vega', 'Rigel']) {
    const { externalId, sessionId } = await world.play(await world.logIn(name));
    expect(await game.logIn(externalId, sessionId)).not.toBeNull();
    expect((await game.row(externalId)).factionId).toBe(2);
  }
});

test('a company bought in the game is followed, but undoes no change that is still on its way', async () => {
  const { game, world, boss } = await startLinked((old) => old.account(1, 'Vega'));
  const vega = await world.logIn('Vega');
  const buy = (factionId: number) =>
    game.rows(`UPDATE player_accounts SET factionId = ${factionId} WHERE userId = 1`);
  async function companyAfterPoll() {
    await world.poll();
    return (await world.account('Vega')).companyId;
  }

  await buy(2);
  await vega.post('/profile/update', { username: 'Vega' });
  await world.send();
  expect(await companyAfterPoll()).toBe(2);
  expect(await world.waiting()).toEqual([]);

  await boss.post(`/admin/pilots/${vega.id}/company`, { companyId: 3 });
  await game.rows(`UPDATE player_accounts SET data = '{"honor":1}'`);
  expect(await companyAfterPoll()).toBe(3);
  await world.send();
  await buy(2);
  expect(await companyAfterPoll()).toBe(2);
});

test('a deleted account cannot play, says nothing of its owner, and does not come back', async () => {
  const { game, world } = await startLinked();
  const nova = await world.register('Nova');
  await found(nova, 'Novas');
  const { externalId, sessionId } = await world.play(nova);
  await game.logIn(externalId, sessionId);
  await nova.post('/profile/delete', { username: 'Nova', currentPassword: PASSWORD });
  await world.send();
  await world.poll();
  await world.setUp();

  expect(game.memory.pilots.size).toBe(0);
  expect(await game.logIn(externalId, (await game.row(externalId)).sessionId)).toBeNull();
  expect(JSON.stringify(await game.row(externalId))).not.toMatch(/Nova|example\.test/);
  expect(await game.rows('SELECT 1 FROM server_clans')).toEqual([]);
  expect(await world.db.user.count()).toBe(1);
});
