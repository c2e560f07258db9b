import { beforeEach, expect, test } from 'vitest';
import { liftExpiredBans } from '#core/identity/accounts/bans';
import { after, MINUTE_MS } from '#core/kernel/model/time';
import { textOf } from '#demo/discord/text';
import { startBotWorld } from '#tests/support/bot';

const world = await startBotWorld();
const { discord, db } = world;
const boss = await world.member('Boss', { role: 'admin' });

let nova: Awaited<ReturnType<typeof world.member>>;

beforeEach(async () => {
  await world.ctx.db.write((tx) => tx.user.deleteMany({ where: { role: 'user' } }));
  nova = await world.member('Nova', { email: null });
});

async function open(message = 'My ship is stuck.'): Promise<string> {
  await discord.slash('support open', { type: 'game-problem', message }, nova);
  return (await db.supportTicket.findFirstOrThrow({ where: { message } })).id;
}

const answer = (id: string, message: string, close = false) =>
  boss.post(`/admin/support/${id}/messages`, { message, close });

async function directMessages() {
  await world.deliver();
  return discord.botMessages(discord.dmWith(nova.user));
}

test('a pilot without an email opens a ticket in a modal, once however often it is sent', async () => {
  const asked = await discord.slash('support open', { type: 'payment-problem' }, nova);
  const sent = await discord.modal(asked, { message: 'Charged twice.' });
  await discord.modal(asked, { message: 'Charged twice.' });

  expect([sent.ephemeral, sent.message?.content]).toEqual([
    true,
    expect.stringMatching(/^Sent as Payment problem #/),
  ]);
  expect((await nova.get('/support')).body.data.tickets).toMatchObject([
    { requestType: 'payment-problem', message: 'Charged twice.', email: '' },
  ]);
});

test('each answer comes as a direct message, whose button replies, and staff hear of that', async () => {
  const id = await open();
  await answer(id, 'Where?');
  await answer(id, '@everyone **which** map?');
  const notices = await directMessages();
  expect(notices.map(textOf).join()).toContain(String.raw`@everyone \*\*which\*\* map?`);
  expect(notices).toHaveLength(2);

  await discord.modal(await discord.button(notices[0]!, 'Reply'), { message: 'On 1-4.' });
  await world.deliver();
  expect((await nova.get(`/support/${id}`)).body.data.messages.at(-1).text).toBe('On 1-4.');
  expect(textOf(discord.botMessages(world.staffChannel).at(-1)!)).toMatch(/New message.*On 1-4/s);
});

test('the list marks a new answer until it has been read', async () => {
  const id = await open();
  await answer(id, 'Towed.');
  const list = (await discord.slash('support list', {}, nova)).message!;
  expect(textOf(list)).toContain('New answer');

  const thread = await discord.select(list, 'Read a ticket', [id]);
  expect([thread.ephemeral, textOf(thread.message!)]).toEqual([
    true,
    expect.stringMatching(/stuck.*Towed/s),
  ]);
  expect((await nova.get('/support/unread')).body.data.count).toBe(0);
});

test('a long thread is turned page by page, within the limits of a message', async () => {
  const id = await open();
  for (const letter of ['*', 'b', 'c']) await answer(id, letter.repeat(4000));
  const thread = (await discord.slash('support view', {}, nova)).message!;
  expect(textOf(thread)).toContain('c'.repeat(4000));

  await discord.button(thread, 'Earlier messages');
  await discord.button(thread, 'Earlier messages');
  expect(textOf(thread)).toContain('My ship is stuck.');
  await discord.button(thread, 'Latest messages');
  expect(textOf(thread)).toContain('ccc');
});

test("a ticket is named by its suggestion or its number, and never another pilot's", async () => {
  const [id] = [await open('First.'), await open('Second.')];
  const [choice, ...others] = await discord.autocomplete(
    'support reply',
    'ticket',
    { ticket: 'first' },
    nova,
  );
  expect(others).toEqual([]);

  for (const ticket of [choice!.name, String(choice!.value), `#${id.slice(0, 6)}`])
    await discord.slash('support reply', { ticket, message: 'More.' }, nova);
  const foreign = await discord.slash('support reply', { ticket: id, message: 'Mine.' }, boss);
  expect(foreign.message?.content).toContain('You have no such ticket');
  expect(await db.ticketMessage.count({ where: { ticketId: id } })).toBe(3);
});

test('a reply to a ticket that was closed meanwhile is handed back', async () => {
  const id = await open();
  const asked = await discord.slash('support reply', {}, nova);
  await answer(id, 'Done.', true);

  const { message } = await discord.modal(asked, { message: 'A long story.' });
  expect(textOf(message!)).toMatch(/ticket is closed.*What you wrote.*A long story/s);
});

const ban = (reason: string, until: string | null = null) =>
  boss.post(`/admin/pilots/${nova.id}/ban`, { reason, until });

test('a banned pilot is told why and until when, appeals once from there, and hears how it went', async () => {
  await ban('**Botting**', '2026-07-01T10:00:00Z');
  const [notice] = await directMessages();
  expect(notice?.content).toContain(String.raw`until <t:1782900000:f>. Reason: \*\*Botting\*\*`);

  const asked = [
    await discord.button(notice!, 'Appeal'),
    await discord.slash('support appeal', {}, nova),
  ];
  await discord.modal(asked[0]!, { message: 'It was my cat.' });
  const second = await discord.modal(asked[1]!, { message: 'It was my dog.' });
  expect(textOf(second.message!)).toMatch(/already appealed.*my dog/s);

  const { id } = await db.supportTicket.findFirstOrThrow({ where: { authorId: nova.id } });
  await answer(id, 'All night?');
  const reply = await discord.button((await directMessages()).at(-1)!, 'Reply');
  await discord.modal(reply, { message: 'She is very driven.' });
  const thread = await discord.slash('support appeal', {}, nova);
  expect(textOf(thread.message!)).toMatch(/my cat.*All night.*very driven/s);

  await boss.post(`/admin/support/${id}/unban`);
  expect((await directMessages()).at(-1)?.content).toContain(
    'The ban on Nova at Starport has ended',
  );
  const late = await discord.button(notice!, 'Appeal');
  expect(late.message?.content).toContain('nothing to appeal');
});

test('a banned pilot has no other ticket, and every refusal offers the appeal', async () => {
  const ticket = await open();
  const asked = await discord.slash('support reply', { ticket }, nova);
  await ban('Botting');

  const handedBack = await discord.modal(asked, { message: 'Let me in.' });
  expect((await discord.button(handedBack.message!, 'Appeal')).modal).toBeTruthy();
  for (const [line, values] of [
    ['daily', {}],
    ['support list', {}],
    ['support open', { type: 'game-problem', message: 'Let me in.' }],
    ['support reply', { ticket, message: 'Let me in.' }],
  ] as const) {
    const { message } = await discord.slash(line, values, nova);
    expect(message?.content, line).toBe('This account is banned. Reason: Botting');
    expect((await discord.button(message!, 'Appeal')).modal, line).toBeTruthy();
  }
  expect(await db.ticketMessage.count({ where: { ticketId: ticket } })).toBe(0);
});

test('a pilot hears of changed terms, and of a ban that has run out', async () => {
  await ban('Botting');
  await world.deliver();
  await ban('Pushing', after(world.clock.now(), MINUTE_MS).toISOString());
  await world.deliver();
  world.clock.advance(MINUTE_MS);
  await liftExpiredBans(world.ctx);

  expect((await directMessages()).map(({ content }) => content)).toEqual([
    expect.stringContaining('Botting'),
    expect.stringContaining('Pushing'),
    expect.stringContaining('has ended'),
  ]);
});
