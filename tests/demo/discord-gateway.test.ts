import { once } from 'node:events';
import { Events, GatewayIntentBits as Intent, PermissionFlagsBits } from 'discord.js';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { BASIC_INTENTS, logIn, openDiscord } from './discord-rig';

async function closeCodeAfter(discord, frame) {
  const socket = new WebSocket(discord.url.replace('http', 'ws'));
  await once(socket, 'open');
  socket.send(JSON.stringify(frame));
  const [code] = await once(socket, 'close');
  return code;
}

test('a bad token is refused by REST and by the gateway', async () => {
  const { discord } = await openDiscord();
  await expect(logIn(discord, BASIC_INTENTS, 'wrong')).rejects.toMatchObject({
    code: 'TokenInvalid',
  });
  expect(await closeCodeAfter(discord, { op: 2, d: { token: 'wrong', intents: 0 } })).toBe(4004);
});

test('a privileged intent that is off shows in the flags and closes the gateway', async () => {
  const { discord, rest } = await openDiscord();
  discord.setAllowedIntents(Intent.GuildMembers);
  expect(await rest.get('/applications/@me')).toMatchObject({ flags: 1 << 15 });
  const identify = { op: 2, d: { token: discord.token, intents: Intent.MessageContent } };
  expect(await closeCodeAfter(discord, identify)).toBe(4014);
});

test('without Message Content the bot reads only mentions and direct messages', async () => {
  const { discord } = await openDiscord();
  const client = await logIn(discord);
  client.on(Events.MessageCreate, (message) => {
    if (!message.author.bot) void message.reply(`[${message.content}]`);
  });
  const mention = `<@${discord.bot.id}> verify`;
  expect((await discord.message('!verify')).content).toBe('[]');
  expect((await discord.message(mention)).content).toBe(`[${mention}]`);
  expect((await discord.message('!verify', { dm: true })).content).toBe('[!verify]');
});

test('joins and leaves reach only a bot with the members intent', async () => {
  const { discord } = await openDiscord();
  const clients = [await logIn(discord, BASIC_INTENTS | Intent.GuildMembers), await logIn(discord)];
  const heard = clients.map((client) => {
    const events: string[] = [];
    client.on(Events.Raw, ({ t }) => events.push(t));
    return once(client, Events.MessageCreate).then(() => events);
  });
  discord.leave(discord.player);
  discord.join(discord.player);
  discord.say('Back again');
  expect(await Promise.all(heard)).toEqual([
    ['GUILD_MEMBER_REMOVE', 'GUILD_MEMBER_ADD', 'MESSAGE_CREATE'],
    ['MESSAGE_CREATE'],
  ]);
});

test("changes to roles and channels reach the client's cache", async () => {
  const { discord } = await openDiscord();
  const [moved, gone] = [discord.addRole('Moved'), discord.addRole('Gone')];
  const closed = discord.addChannel('closed');
  const client = await logIn(discord);
  const guild = client.guilds.cache.get(discord.guildId)!;
  discord.moveRole(moved, 15);
  discord.deleteRole(gone);
  discord.denyBot(discord.general, PermissionFlagsBits.SendMessages);
  discord.deleteChannel(closed);
  await once(client, Events.ChannelDelete);
  expect(guild.roles.cache.get(moved.id)!.editable).toBe(false);
  expect(guild.roles.cache.has(gone.id)).toBe(false);
  expect(guild.members.me!.permissionsIn(discord.general.id).has('SendMessages')).toBe(false);
});

test('a dropped gateway resumes and replays what was missed', async () => {
  const { discord } = await openDiscord();
  const client = await logIn(discord, BASIC_INTENTS | Intent.MessageContent);
  discord.dropGateway();
  discord.say('Anyone there?');
  const [[message]] = await Promise.all([
    once(client, Events.MessageCreate),
    once(client, Events.ShardResume),
  ]);
  expect(message.content).toBe('Anyone there?');
});

test('an outage refuses REST and the gateway, and the bot is back after it', async () => {
  const { discord, rest } = await openDiscord();
  const client = await logIn(discord);
  discord.setDown(true);
  const refused = once(client, Events.ShardError);
  await expect(rest.get('/users/@me')).rejects.toMatchObject({ status: 503 });
  expect(String((await refused)[0])).toContain('503');
  discord.setDown(false);
  await once(client, Events.ShardResume);
  expect(await rest.get('/users/@me')).toMatchObject({ id: discord.bot.id });
});

test('listeners hear once of a burst of changes, until they unsubscribe', async () => {
  const { discord } = await openDiscord();
  let notices = 0;
  const unsubscribe = discord.onChange(() => notices++);
  discord.say('One');
  discord.say('Two');
  await new Promise(setImmediate);
  unsubscribe();
  discord.say('Three');
  await new Promise(setImmediate);
  expect(notices).toBe(1);
});
