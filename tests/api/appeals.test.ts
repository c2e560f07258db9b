import { expect, test } from 'vitest';
import { liftExpiredBans } from '#core/identity/accounts/bans';
import { after, DAY_MS, HOUR_MS } from '#core/kernel/model/time';
import { STAFF_NOTICE } from '#core/kernel/outbox/staff-notice';
import { createMailWorld } from '#tests/support/mail-world';
import { turnOnTwoFactor } from '#tests/support/two-factor';
import { PASSWORD } from '#tests/support/world';

async function setUp() {
  const world = await createMailWorld();
  const { anonymous, clock } = world;
  const [nova, warden] = [await world.pilot('Nova'), await world.moderator()];

  /** Nova's browser, with whatever cookies this try at logging in leaves it. */
  async function logIn(more = {}) {
    const login = { username: 'Nova', password: PASSWORD, ...more };
    const answer = await anonymous.post('/auth/login', login);
    const cookies = Object.fromEntries(answer.cookies.map(({ name, value }) => [name, value]));
    const get = (path: string) => anonymous.get(path, { cookies });
    const post = (path: string, body = {}) => anonymous.post(path, body, { cookies });
    return {
      answer,
      get,
      post,
      read: async () => (await get('/appeal')).body.data,
      appeal: (fields = {}) => post('/appeal', { message: 'It was my cat.', ...fields }),
    };
  }

  return {
    ...world,
    nova,
    warden,
    logIn,
    ban: (reason = 'Botting', days = 1) =>
      warden.post(`/admin/pilots/${nova.id}/ban`, {
        reason,
        until: after(clock.now(), days * DAY_MS).toISOString(),
      }),
    unban: () => warden.post(`/admin/pilots/${nova.id}/unban`),
  };
}

/** Nova is banned, and has appealed. */
async function appealed() {
  const world = await setUp();
  await world.ban();
  const browser = await world.logIn();
  const id: string = (await browser.appeal()).body.data._id;
  const inbox = `/admin/support/${id}`;
  const inInbox = async () => (await world.warden.get(inbox)).body.data;
  return { ...world, browser, id, inbox, inInbox };
}

test('an appeal is a thread whose answers reach the banned pilot, and from which staff unban', async () => {
  const { warden, browser, id, inbox, inInbox, deliver, logIn, db } = await appealed();
  expect((await warden.get('/admin/support?type=ban-appeal')).body.data.tickets).toMatchObject([
    { _id: id, author: { username: 'Nova' }, email: '', ban: { reason: 'Botting' } },
  ]);

  await warden.post(`${inbox}/messages`, { message: 'All night?' });
  expect(await deliver()).toMatchObject([
    { to: { text: 'Nova@example.test' }, text: expect.stringMatching(/All night.*3000\/appeal/s) },
  ]);
  await browser.post(`/appeal/${id}/messages`, { message: 'She is very driven.' });
  expect((await browser.read()).ticket.messages).toHaveLength(3);

  expect((await warden.post(`${inbox}/unban`)).status).toBe(200);
  expect(await inInbox()).toMatchObject({ status: 'closed', ban: null });
  expect(await browser.read()).toMatchObject({ ban: null, ticket: { _id: id } });
  expect((await deliver()).map(({ subject }) => subject)).toContain(
    'Starport: your ban has been lifted',
  );
  expect((await logIn()).answer.status).toBe(200);
  expect(await db.auditEntry.count({ where: { action: 'pilot.unban' } })).toBe(1);
});

test('the refused login opens the appeal and nothing else', async () => {
  const { nova, ban, unban, logIn, db } = await setUp();
  const ticket = { requestType: 'game-problem', userId: 'Nova', email: nova.email, message: 'Hi' };
  const { _id: other } = (await nova.post('/support', ticket)).body.data;
  await ban();
  const logins = await db.session.count();
  const browser = await logIn();
  const write = () => browser.post(`/appeal/${other}/messages`, { message: 'Let me in.' });

  expect(browser.answer).toMatchObject({ status: 403, cookies: [{ httpOnly: true }] });
  expect((await write()).status).toBe(403);
  await unban();
  expect((await write()).status).toBe(409);
  expect((await browser.get('/support')).status).toBe(401);
  expect([await db.session.count(), await db.ticketMessage.count()]).toEqual([logins, 0]);
});

test('nobody appeals without the password and the second factor, whose code is used up', async () => {
  const { nova, anonymous, ban, logIn, clock, db } = await setUp();
  const { recoveryCodes } = await turnOnTwoFactor(nova.post, PASSWORD, clock);
  const code = recoveryCodes[0];
  await ban();

  expect((await anonymous.post('/appeal', { message: 'Hi' })).status).toBe(404);
  for (const wrong of [{ password: 'a guess', code }, {}, { code: 'AAAAAAAAAA' }]) {
    const browser = await logIn(wrong);
    expect([browser.answer.status, await browser.read()]).toEqual([422, null]);
    expect((await browser.appeal()).status).toBe(404);
  }
  expect(await db.supportTicket.count()).toBe(0);

  expect((await (await logIn({ code })).appeal()).status).toBe(200);
  expect((await logIn({ code })).answer.status).toBe(422);
});

test('the browser is forgotten after an hour, on logging out, and with a new password', async () => {
  const { nova, browser, logIn, clock, change } = await appealed();
  expect((await browser.post('/auth/logout')).cookies).toContainEqual(
    expect.objectContaining({ name: 'starport_ban', value: '' }),
  );
  clock.advance(HOUR_MS);
  expect(await browser.read()).toBeNull();

  const later = await logIn();
  expect(await later.read()).toMatchObject({ username: 'Nova' });
  await change(nova.id, { passwordHash: 'another' });
  expect(await later.read()).toBeNull();
});

test('of many appeals at once one is taken, and neither new terms nor a refusal allow another', async () => {
  const { warden, ban, logIn, db } = await setUp();
  await ban();
  const browser = await logIn();
  const race = await Promise.all([1, 2, 3].map(() => browser.appeal()));
  expect(race.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 409, 409]);

  const { _id } = (await browser.read()).ticket;
  expect((await ban('Botting and pushing', 7)).status).toBe(200);
  await warden.post(`/admin/support/${_id}/messages`, { message: 'No.', close: true });
  expect((await browser.appeal()).body.reason).toBe('already-appealed');
  expect((await browser.post(`/appeal/${_id}/messages`, { message: 'Please!' })).status).toBe(409);
  expect(await db.supportTicket.count()).toBe(1);
});

test('a new ban, even in the same instant, has its own appeal, and nothing meant for the old one touches it', async () => {
  const { warden, browser, inbox, ban, unban } = await appealed();
  const old = (await browser.read()).ban;
  await unban();
  await ban();

  expect((await browser.appeal({ banNumber: old.number })).body.reason).toBe('ban-replaced');
  expect((await warden.post(`${inbox}/unban`)).status).toBe(409);
  expect(await browser.read()).toMatchObject({ ban: { reason: 'Botting' }, ticket: null });
  expect((await browser.appeal()).status).toBe(200);
});

test.for(['runs out', 'is followed by another before anything has noticed'])(
  'an appeal closes when its ban %s',
  async (how) => {
    const { ctx, clock, ban, inInbox, deliver } = await appealed();
    clock.advance(DAY_MS);
    await (how === 'runs out' ? liftExpiredBans(ctx) : ban());
    expect(await inInbox()).toMatchObject({ status: 'closed', ban: null });
    expect(await deliver()).toEqual([]);
  },
);

test('an appeal is not closed without an answer', async () => {
  const { warden, inbox, inInbox } = await appealed();
  expect((await warden.post(`${inbox}/close`)).body.reason).toBe('appeal-unanswered');
  expect((await inInbox()).status).toBe('open');
});

test("only an admin sees and decides the appeal of a moderator's colleague", async () => {
  const { nova, warden, anonymous, inbox, change, admin } = await appealed();
  const boss = await admin();
  await change(nova.id, { role: 'moderator' });
  const question = { requestType: 'game-problem', userId: 'x', email: nova.email, message: 'Hi' };
  await anonymous.post('/support', question);
  const upheld = { message: 'No.', reply: 'No.', assigneeId: warden.id, close: true };

  for (const action of ['unban', 'messages', 'reply', 'assign', 'close', 'reopen'])
    expect((await warden.post(`${inbox}/${action}`, upheld)).status, action).toBe(403);
  expect((await warden.get(inbox)).status).toBe(403);
  for (const [staff, count] of [
    [warden, 1],
    [boss, 2],
  ] as const) {
    expect((await staff.get('/admin/support')).body.data.total).toBe(count);
    expect((await staff.get('/admin/overview')).body.data.openTickets).toBe(count);
  }
  expect((await boss.post(`${inbox}/assign`, upheld)).body.reason).toBe('assignee-not-admin');
  expect((await boss.post(`${inbox}/messages`, upheld)).body.data.status).toBe('closed');
});

test("the staff channel hears of a moderator's appeal, but not what it says", async () => {
  const { nova, ban, change, logIn, db } = await setUp();
  await ban();
  await change(nova.id, { role: 'moderator' });
  await (await logIn()).appeal();

  const notices = await db.outboxMessage.findMany({ where: { kind: STAFF_NOTICE.name } });
  expect(JSON.stringify(notices)).toContain('An appeal for the admins.');
  expect(JSON.stringify(notices)).not.toContain('my cat');
});
