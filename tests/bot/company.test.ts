import { InteractionResponseType } from 'discord.js';
import { expect, test } from 'vitest';
import { textOf } from '#demo/discord/text';
import { startBotWorld } from '#tests/support/bot';
import { holdWriteLock } from '#tests/support/write-lock';

const world = await startBotWorld();
const { discord } = world;

const companyOf = async (id: string) =>
  (await world.db.user.findUnique({ where: { id } }))?.companyId;

test('/company chooses a company once', async () => {
  const nova = await world.member('Nova', { companyId: 0 });
  expect(textOf((await discord.slash('company', { name: 'VRU' }, nova)).message!)).toContain(
    'Welcome to VRU',
  );
  expect(textOf((await discord.slash('company', { name: 'EIC' }, nova)).message!)).toContain(
    'already fly for VRU',
  );
  expect(await companyOf(nova.id)).toBe(3);
});

test('/company refuses a banned pilot, and a company that does not exist', async () => {
  const banned = await world.member('Banned', { companyId: 0, bannedAt: world.clock.now() });
  const vega = await world.member('Vega', { companyId: 0 });

  expect(textOf((await discord.slash('company', { name: 'EIC' }, banned)).message!)).toContain(
    'banned',
  );
  expect(textOf((await discord.slash('company', { name: 'NOMAD' }, vega)).message!)).toContain(
    'Company must be',
  );
  expect([await companyOf(banned.id), await companyOf(vega.id)]).toEqual([0, 0]);
});

test('a command that has to wait for the database is acknowledged first, and answered after', async () => {
  const lyra = await world.member('Lyra', { companyId: 0 });
  const release = await holdWriteLock(world.ctx.db.file);

  const reply = await discord.slash('company', { name: 'MMO' }, { user: lyra.user, until: 'ack' });
  expect(reply.type).toBe(InteractionResponseType.DeferredChannelMessageWithSource);
  await release();
  await discord.waitFor(() => reply.done);
  expect(textOf(reply.message!)).toContain('Welcome to MMO');
});

test('the bot carries on after its gateway connection drops', async () => {
  discord.dropGateway();
  await expect
    .poll(() => world.logs.filter((line) => line.includes('The bot is online')).length)
    .toBe(2);
  expect(textOf((await discord.slash('company', { name: 'MMO' })).message!)).toContain('/verify');
});
