import { expect, test } from 'vitest';
import { liftExpiredBans } from '#core/identity/accounts/bans';
import { DAY_MS } from '#core/kernel/model/time';
import { startLinked } from './link';

test('a ban kicks the pilot out of any fight and keeps them out, until it is lifted or runs out', async () => {
  const { game, world, boss } = await startLinked((old) => old.account(1, 'Vega'));
  const { id } = await world.account('Vega');
  await game.logIn(1, 'session1', { inBase: false });
  await boss.post(`/admin/pilots/${id}/ban`, { reason: `A|B 😀 ${'ü'.repeat(480)}` });
  await world.send();
  await world.poll();

  expect(game.memory.kicks).toEqual([
    { userId: 1, reason: expect.stringContaining('You are banned. A/B ? üü') },
  ]);
  expect(await game.logIn(1, 'session1')).toBeNull();
  expect(await world.account('Vega')).toMatchObject({
    bannedUntil: null,
    banReason: expect.stringContaining('😀'),
  });

  await boss.post(`/admin/pilots/${id}/unban`);
  await world.poll();
  expect((await world.account('Vega')).bannedAt).toBeNull();
  await world.send();
  expect(await game.logIn(1, 'session1')).not.toBeNull();

  await boss.post(`/admin/pilots/${id}/ban`, { reason: 'Once', until: '2026-03-12T00:00:00Z' });
  await world.send();
  await boss.post(`/admin/pilots/${id}/ban`, { reason: 'Twice', until: '2026-03-11T00:00:00Z' });
  await world.send();
  expect(await game.openBans(1)).toMatchObject([{ reason: 'Twice' }]);
  world.clock.advance(DAY_MS);
  await liftExpiredBans(world.ctx);
  await world.send();
  expect(await game.openBans(1)).toEqual([]);
});

test('a pilot can play the moment that their ban has run out', async () => {
  const { game, world, boss } = await startLinked((old) => old.account(1, 'Vega'));
  const { id } = await world.account('Vega');
  await boss.post(`/admin/pilots/${id}/ban`, { reason: 'Rude', until: '2026-03-11T00:00:00Z' });
  await world.send();
  world.clock.advance(DAY_MS);

  const { sessionId } = await world.play(await world.logIn('Vega'));
  expect(await game.logIn(1, sessionId)).not.toBeNull();
});

test("a ban from the game's chat applies here without an echo, and ends with its unban or its time", async () => {
  const { game, world, boss } = await startLinked((old) => old.account(1, 'Vega'));
  const { id } = await world.account('Vega');
  async function reasonAfterPoll() {
    await world.poll();
    return (await world.account('Vega')).banReason;
  }

  await game.banFromChat(1, '2026-03-12 00:00:00', 0);
  expect(await reasonAfterPoll()).toBeNull();
  world.clock.advance(3 * DAY_MS);
  await world.poll();
  expect(await game.openBans(1)).toEqual([]);

  await world.change(id, { discordId: '1' });
  await game.banFromChat(1, '2026-04-01 00:00:00');
  expect(await reasonAfterPoll()).toBe('Botting');
  expect(await world.db.outboxMessage.count({ where: { kind: 'ban-notice' } })).toBe(1);
  expect(await world.waiting()).toEqual([]);
  await game.rows('UPDATE server_bans SET ended = 1');
  expect(await reasonAfterPoll()).toBeNull();

  await boss.post(`/admin/pilots/${id}/ban`, { reason: 'Rude' });
  expect(await reasonAfterPoll()).toBe('Rude');
  await boss.post(`/admin/pilots/${id}/unban`);
  await game.banFromChat(1, '2026-04-01 00:00:00');
  await world.send();
  expect(await reasonAfterPoll()).toBe('Botting');
  expect(game.memory.kicks).toEqual([]);
});
