import { container } from '@sapphire/framework';
import { PermissionFlagsBits } from 'discord.js';
import { expect, test } from 'vitest';
import { verifyCommandText } from '#core/identity/verification/model/schemas';
import type { Message } from '#demo/discord/model';
import { textOf } from '#demo/discord/text';
import { startBotWorld } from '#tests/support/bot';
import type { Pilot } from '#tests/support/world';

const world = await startBotWorld();
const { discord } = world;

const CODE = /`([A-Z2-9]{8})`/;
const redeem = (pilot: Pilot, message?: Message) =>
  pilot.post('/auth/verify', {
    userId: pilot.id,
    code: CODE.exec(textOf(message!))?.[1],
    method: 'discord',
  });
const rolesOf = (user: { id: string }) => discord.members.get(user.id)?.roles;

test('/verify gives a private code that names the account, and redeeming it brings the role', async () => {
  const [nova, user] = [await world.pilot('Nova'), discord.addUser('ann')];
  const reply = await discord.slash('verify', { user_id: nova.id }, { user });
  expect(reply.ephemeral).toBe(true);
  expect(textOf(reply.message!)).toContain('**Nova**');

  expect((await redeem(nova, reply.message)).status).toBe(200);
  await world.deliver();
  expect(rolesOf(user)).toEqual([world.verifiedRoleId]);
});

test("the verify page's exact text brings a code by direct message, never in the channel", async () => {
  const [vega, user] = [await world.pilot('Vega'), discord.addUser('ben')];
  const reply = await discord.message(verifyCommandText(vega.id), { user });

  expect(textOf(reply)).toBe('I have sent you a direct message.');
  expect((await redeem(vega, discord.botMessages(discord.dmWith(user))[0])).status).toBe(200);
});

test('the bot keeps none of the messages that it sees', async () => {
  const { channel_id: channelId } = await discord.message('!verify');
  expect(container.client.channels.cache.get(channelId)).toHaveProperty('messages.cache.size', 0);
});

test('!verify works in a direct message', async () => {
  const [lyra, user] = [await world.pilot('Lyra'), discord.addUser('cat')];
  expect(
    (await redeem(lyra, await discord.message(verifyCommandText(lyra.id), { user, dm: true })))
      .status,
  ).toBe(200);
});

test('!verify with direct messages closed points to /verify', async () => {
  const [rigel, user] = [await world.pilot('Rigel'), discord.addUser('dan', { dmsOpen: false })];
  const text = textOf(await discord.message(verifyCommandText(rigel.id), { user }));
  expect(text).toContain('`/verify`');
  expect(text).not.toMatch(CODE);
});

test('!verify points to /verify too when Discord will not open the direct message', async () => {
  const [deneb, user] = [await world.pilot('Deneb'), discord.addUser('hal')];
  discord.failNext('POST', /^\/users\/@me\/channels/, { status: 400, code: 40_003 });
  expect(textOf(await discord.message(verifyCommandText(deneb.id), { user }))).toContain(
    '`/verify`',
  );
});

test('!verify is answered in a channel whose history is hidden', async () => {
  const [channel, user] = [discord.addChannel('gate'), discord.addUser('ida', { dmsOpen: false })];
  discord.denyBot(channel, PermissionFlagsBits.ReadMessageHistory);
  const said = async (text: string) => textOf(await discord.message(text, { user, channel }));

  expect(await said('!verify')).toContain('`/verify`');
  expect(await said('!verify nonsense')).toContain('No account has that id');
});

test('!verify is answered after a moderation bot has deleted it', async () => {
  const [channel, user] = [discord.addChannel('tidy'), discord.addUser('jon', { dmsOpen: false })];
  discord.deleteMessage(discord.say('!verify', { user, channel }));
  expect(textOf(await discord.waitFor(() => discord.botMessages(channel)[0]))).toContain(
    '`/verify`',
  );
});

test("either of the verify page's texts brings a code, wherever it is pasted", async () => {
  const [{ id }, user] = [await world.pilot('Paste'), discord.addUser('kim')];
  for (const text of [verifyCommandText(id), `/verify user_id:${id}`, `/verify user_id: ${id}`]) {
    const asOption = await discord.slash('verify', { user_id: text }, { user });
    expect(textOf(asOption.message!)).toMatch(CODE);
    expect(textOf(await discord.message(text, { user, dm: true }))).toMatch(CODE);
  }
});

test('!verify ignores what follows the id', async () => {
  const [{ id }, user] = [await world.pilot('Polite'), discord.addUser('lee')];
  const reply = await discord.message(`${verifyCommandText(id)} please`, { user, dm: true });
  expect(textOf(reply)).toMatch(CODE);
});

test('a banned pilot is not promised roles', async () => {
  const banned = await world.member('Banned', { bannedAt: world.clock.now() });
  expect(textOf((await discord.slash('verify', {}, banned)).message!)).toContain('banned');
});

test('a banned pilot who has not linked Discord is sent to appeal on the web', async () => {
  const outlaw = await world.pilot('Outlaw', { bannedAt: world.clock.now(), banReason: 'Botting' });
  const user = discord.addUser('outlaw');
  const { message } = await discord.slash('verify', { user_id: outlaw.id }, { user });

  expect(textOf(message!)).not.toContain('Botting');
  expect(message!.components).toMatchObject([
    { components: [{ label: 'Appeal', url: `${world.ctx.settings.publicUrl}/appeal` }] },
  ]);
});

test('an answer that comes too late is logged as that, and not tried again', async () => {
  const answers = () => discord.calls.filter(({ path }) => path.includes(late.token));
  discord.failNext('POST', /callback$/, { status: 404, code: 10_062 });
  const late = await discord.slash('verify', {}, { until: 'sent' });

  await expect.poll(() => world.logs.join('')).toContain('too late');
  expect(answers()).toHaveLength(1);
});

test('a bare /verify gives a private link', async () => {
  const [orion, user] = [await world.pilot('Orion'), discord.addUser('eve')];
  const reply = await discord.slash('verify', {}, { user });
  const token = /\/link\?token=([\w-]+)/.exec(JSON.stringify(reply.message?.components))?.[1];

  expect(reply.ephemeral).toBe(true);
  expect((await orion.post('/auth/link', { token })).body.user.discordUsername).toBe('eve');
});

test('an unknown id, a taken account and a second account each get a clear refusal', async () => {
  const [taken, spare, user] = [
    await world.member('Taken'),
    await world.pilot('Spare'),
    discord.addUser('fay'),
  ];
  const refusal = async (user_id: string, where: { user: typeof user }) =>
    textOf((await discord.slash('verify', { user_id }, where)).message!);

  expect(await refusal('nonsense', { user })).toContain('No account has that id');
  expect(textOf(await discord.message('!verify nonsense', { user }))).toContain(
    'No account has that id',
  );
  expect(await refusal(taken.id, { user })).toContain('already linked to another Discord account');
  expect(await refusal(spare.id, taken)).toContain('already linked to another pilot');
  expect(
    await world.db.verificationCode.count({ where: { userId: { in: [taken.id, spare.id] } } }),
  ).toBe(0);
});

test('a verified member gets their role back by running /verify', async () => {
  const back = await world.member('Back');
  expect(textOf((await discord.slash('verify', {}, back)).message!)).toContain(
    'already verified as **Back**',
  );
  await world.deliver();
  expect(rolesOf(back.user)).toEqual([world.verifiedRoleId]);
});

test('a verified member who rejoins the server gets their role back unasked', async () => {
  const { user } = await world.member('Rejoiner');
  discord.leave(user);
  discord.join(user);
  await expect
    .poll(() => world.deliver().then(() => rolesOf(user)))
    .toEqual([world.verifiedRoleId]);
});

test("when the role sits above the bot's, the link is kept and staff are told why", async () => {
  discord.moveRole({ id: world.verifiedRoleId }, 15);
  const [high, user] = [await world.pilot('High'), discord.addUser('gus')];
  await redeem(high, (await discord.slash('verify', { user_id: high.id }, { user })).message);
  await world.deliver();

  expect((await high.get('/auth/session')).body.user.discordUsername).toBe('gus');
  expect(rolesOf(user)).toEqual([]);
  expect(textOf(discord.botMessages(world.staffChannel)[0]!)).toContain('above');
});

test('moving the role back down gives it without anyone asking', async () => {
  const late = await world.member('Late');
  discord.moveRole({ id: world.verifiedRoleId }, 15);
  await expect.poll(() => world.deliver().then(() => world.db.roleFault.count())).toBe(1);

  discord.moveRole({ id: world.verifiedRoleId }, 1);
  await expect
    .poll(() => world.deliver().then(() => rolesOf(late.user)))
    .toEqual([world.verifiedRoleId]);
});
