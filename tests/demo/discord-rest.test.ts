import { PermissionFlagsBits as Permission, Routes } from 'discord.js';
import { expect, test } from 'vitest';
import { logIn, openDiscord } from './discord-rig';

async function openChannel(settings?) {
  const { discord, rest } = await openDiscord(settings);
  const path = Routes.channelMessages(discord.general.id);
  const send = (body): Promise<{ id: string }> => rest.post(path, { body });
  const list = async (query = '') =>
    (await rest.get(path, { query: new URLSearchParams(query) })).map(({ content }) => content);
  return { discord, rest, path, send, list };
}

test('history pages newest first, and a channel keeps its last 500 messages', async () => {
  const { discord, list } = await openChannel();
  const sent = Array.from({ length: 502 }, (_, index) => discord.say(String(index)));
  expect(await list('limit=2')).toEqual(['501', '500']);
  expect(await list(`limit=2&before=${sent[10].id}`)).toEqual(['9', '8']);
  expect(await list('limit=2&after=0')).toEqual(['3', '2']);
  expect(discord.messages.size).toBe(500);
});

test('the bot edits and deletes its own messages only', async () => {
  const { discord, rest, path, send, list } = await openChannel();
  const own = `${path}/${(await send({ content: 'Mine' })).id}` as const;
  const other = `${path}/${discord.say('Theirs').id}` as const;
  const body = { content: 'Edited' };
  await rest.patch(own, { body });
  await expect(rest.patch(other, { body })).rejects.toMatchObject({ code: 50005 });
  await expect(rest.delete(other)).rejects.toMatchObject({ code: 50013 });
  expect(await list()).toEqual(['Theirs', 'Edited']);
  await rest.delete(own);
  await expect(rest.get(own)).rejects.toMatchObject({ code: 10008 });
});

test('overwrites and deletion close a channel to the bot', async () => {
  const { discord, send, list } = await openChannel();
  discord.say('Hello');
  const body = { embeds: [{ title: 'Ranking' }] };
  for (const [denied, code] of [
    [Permission.ViewChannel, 50001],
    [Permission.SendMessages, 50013],
    [Permission.EmbedLinks, 50013],
  ] as const) {
    discord.denyBot(discord.general, denied);
    await expect(send(body)).rejects.toMatchObject({ code });
  }
  expect(await list()).toEqual(['Hello']);
  discord.denyBot(discord.general, Permission.ReadMessageHistory);
  expect(await list()).toEqual([]);
  discord.deleteChannel(discord.general);
  await expect(send(body)).rejects.toMatchObject({ code: 10003 });
});

test('a message pings exactly those whom allowed_mentions lets through', async () => {
  const { discord, send } = await openChannel();
  const { admin, player } = discord;
  const role = discord.addRole('Pilots');
  const content = `@everyone <@${admin.id}> <@!${player.id}> <@&${role.id}>`;
  expect(await send({ content })).toMatchObject({
    mention_everyone: true,
    mentions: [{ id: admin.id }, { id: player.id }],
    mention_roles: [role.id],
  });
  expect(await send({ content, allowed_mentions: { users: [player.id] } })).toMatchObject({
    mention_everyone: false,
    mentions: [{ id: player.id }],
    mention_roles: [],
  });
  const message_reference = { message_id: discord.say('Hi').id };
  expect(await send({ content: 'Yes', message_reference })).toMatchObject({
    mentions: [{ id: player.id }],
  });
  expect(await send({ content, message_reference, allowed_mentions: { parse: [] } })).toMatchObject(
    { mention_everyone: false, mentions: [], mention_roles: [] },
  );
});

test('direct messages need an open inbox and a shared server', async () => {
  const { discord, rest } = await openDiscord();
  async function write(user) {
    const { id } = await rest.post(Routes.userChannels(), { body: { recipient_id: user.id } });
    return rest.post(Routes.channelMessages(id), { body: { content: 'Code' } });
  }
  await expect(write(discord.addUser('shy', { dmsOpen: false }))).rejects.toMatchObject({
    code: 50007,
  });
  await expect(write(discord.addUser('far', { inGuild: false }))).rejects.toMatchObject({
    code: 50278,
  });
  await write(discord.player);
  expect([...discord.messages.values()]).toMatchObject([
    { channel_id: discord.dmWith(discord.player).id },
  ]);
});

test('a lost answer posts twice on retry unless the nonce is enforced', async () => {
  const { discord, send, list } = await openChannel();
  for (const body of [{ content: 'Twice' }, { content: 'Once', nonce: 'n', enforce_nonce: true }]) {
    discord.failNext('POST', /messages$/, { afterEffect: true, drop: true });
    await expect(send(body)).rejects.toThrow(/closed|reset/i);
    await send(body);
  }
  expect(await list()).toEqual(['Once', 'Twice', 'Twice']);
});

test('faults refuse, rate-limit or slow the next matching requests', async () => {
  const { discord, send, list } = await openChannel();
  discord.failNext('POST', /messages$/, { status: 400, code: 30046 });
  discord.failNext('POST', /messages$/, { retryAfter: 0.01, times: 2 });
  discord.failNext('POST', /messages$/, { delayMs: 10 });
  await expect(send({ content: 'Refused' })).rejects.toMatchObject({ code: 30046 });
  await send({ content: 'Patient' });
  expect(discord.calls.map(({ status }) => status)).toEqual([400, 429, 429, 200]);
  expect(await list()).toEqual(['Patient']);
});

test('the bot gives only unmanaged roles below its own, and only with Manage Roles', async () => {
  const { discord, rest } = await openDiscord();
  const { guildId, player } = discord;
  const route = (role, user = player) => Routes.guildMemberRole(guildId, user.id, role.id);
  const role = await rest.post(Routes.guildRoles(guildId), { body: { name: 'Verified' } });
  await expect(rest.put(route(discord.addRole('High', { position: 11 })))).rejects.toMatchObject({
    code: 50013,
  });
  await expect(
    rest.put(route(discord.addRole('Booster', { managed: true }))),
  ).rejects.toMatchObject({ code: 50013 });
  await expect(rest.put(route({ id: '1' }))).rejects.toMatchObject({ code: 10011 });
  await expect(
    rest.put(route(role, discord.addUser('far', { inGuild: false }))),
  ).rejects.toMatchObject({ code: 10007 });
  await rest.put(route(role));
  discord.setBotPermissions(0n);
  await expect(rest.delete(route(role))).rejects.toMatchObject({ code: 50013 });
  expect(await rest.get(Routes.guildMember(guildId, player.id))).toMatchObject({
    roles: [role.id],
  });
  discord.setBotPermissions(Permission.ManageRoles);
  await rest.delete(route(role));
  expect(discord.members.get(player.id)!.roles).toEqual([]);
});

test('a server holds 250 roles', async () => {
  const { discord, rest } = await openDiscord();
  while (discord.roles.size < 250) discord.addRole('Filler');
  await expect(rest.post(Routes.guildRoles(discord.guildId), { body: {} })).rejects.toMatchObject({
    code: 30005,
  });
  expect(await rest.get(Routes.guildRoles(discord.guildId))).toHaveLength(250);
});

test('10,000 members come page by page with the members intent, and not with the guild', async () => {
  const { discord, rest } = await openDiscord();
  while (discord.members.size < 10_000) discord.addUser(`pilot${discord.members.size}`);
  discord.leave(discord.player);
  discord.join(discord.player);
  const page = (after) =>
    rest.get(Routes.guildMembers(discord.guildId), {
      query: new URLSearchParams({ limit: '1000', after }),
    });
  const ids: string[] = [];
  for (let members = await page('0'); members.length > 0; members = await page(ids.at(-1))) {
    ids.push(...members.map(({ user }) => user.id));
  }
  expect(ids).toEqual([...discord.members.keys()].sort());
  const guild = (await logIn(discord)).guilds.cache.first()!;
  expect([guild.memberCount, guild.members.cache.size]).toEqual([10_000, 1]);
  discord.setAllowedIntents(0);
  await expect(page('0')).rejects.toMatchObject({ code: 50001 });
});

test('commands keep their ids across an overwrite, in the right guild only', async () => {
  const { discord, rest } = await openDiscord();
  const route = (guildId) => Routes.applicationGuildCommands(discord.applicationId, guildId);
  const body = [{ name: 'rank', description: 'Rank' }];
  const [first] = await rest.put(route(discord.guildId), { body });
  await rest.put(route(discord.guildId), { body });
  expect(await rest.get(route(discord.guildId))).toMatchObject([{ id: first.id }]);
  await expect(rest.put(route('1'), { body })).rejects.toMatchObject({ code: 50001 });
  await expect(rest.get(Routes.guild('1'))).rejects.toMatchObject({ code: 10004 });
});

test('a route that is not modelled is a listed 404', async () => {
  const { discord, rest } = await openDiscord();
  await expect(rest.get('/voice/regions')).rejects.toMatchObject({ status: 404 });
  expect(discord.unhandled).toMatchObject([{ method: 'GET', path: '/voice/regions' }]);
});
