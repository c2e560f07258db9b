import { expect, test } from 'vitest';
import { tokenIn } from '#tests/support/mail';
import { createMailWorld } from '#tests/support/mail-world';
import { registration } from '#tests/support/forms';
import { createWorld, PASSWORD, WITH_VERIFICATION, type World } from '#tests/support/world';

const confirmation = { username: 'Nova', currentPassword: PASSWORD };

/** The first of the members is its admin. */
function foundClan({ clock, ctx }: World, members: { id: string }[]) {
  const now = clock.now();
  const names = { name: 'Comets', nameKey: 'comets', tag: 'CMT', tagKey: 'cmt' };
  return ctx.db.write(async (tx) => {
    await tx.clan.create({
      data: { id: 'clan', ...names, description: 'Fast and icy', createdAt: now },
    });
    for (const [index, { id }] of members.entries()) {
      const role = index === 0 ? 'admin' : 'member';
      await tx.clanMember.create({ data: { id, userId: id, clanId: 'clan', role, joinedAt: now } });
    }
    await tx.clanNews.create({
      data: {
        clanId: 'clan',
        authorId: members[0]!.id,
        title: 'Muster',
        content: 'Tonight at the gate',
        createdAt: now,
      },
    });
  });
}

test("the download holds the pilot's records, and no secret or other pilot", async () => {
  const world = await createMailWorld();
  const nova = await world.pilot('Nova', { discordId: '1', totals: { experience: 3_746_274_089 } });
  const vega = await world.pilot('Vega');
  await foundClan(world, [nova, vega]);
  await nova.get('/misc/play');
  await world.forgot(nova.email);
  const resetToken = tokenIn((await world.deliver())[0], 'Nova');

  const { data } = (await nova.get('/profile/export')).body;
  expect(data).toMatchObject({
    exportedAt: '2026-03-10T12:10:00.000Z',
    account: { id: nova.id, email: nova.email, discordId: '1', hasPassword: true },
    totals: { experience: 3_746_274_089 },
    clanMembership: { role: 'admin', clan: { name: 'Comets' } },
    clanNews: [{ title: 'Muster' }],
    sessions: [{ createdAt: '2026-03-10T12:10:00.000Z' }],
    passwordResets: [{}],
    playTickets: [{}],
  });
  const text = JSON.stringify(data);
  expect(text).not.toMatch(/hash|argon2|vega/i);
  for (const secret of [nova.token, resetToken, vega.id]) expect(text).not.toContain(secret);
});

test('deleting an account removes its rows, frees its name and takes its Discord roles', async () => {
  const world = await createWorld();
  const { anonymous, db, pilot } = world;
  const nova = await pilot('Nova', { discordId: '1', totals: { honor: 5 } });
  await foundClan(world, [nova]);

  const { status, cookies } = await nova.post('/profile/delete', confirmation);
  expect({ status, cookies }).toMatchObject({ status: 200, cookies: [{ value: '' }] });
  expect(
    await Promise.all([
      db.user.count(),
      db.session.count(),
      db.pilotTotals.count(),
      db.clan.count(),
    ]),
  ).toEqual([0, 0, 0, 0]);
  expect(await db.outboxMessage.findMany()).toMatchObject([{ kind: 'role-sync', subject: '1' }]);

  const again = await anonymous.post('/auth/register', {
    ...registration('Nova'),
    email: nova.email,
  });
  expect(again.body.user.id).not.toBe(nova.id);
});

test.each([
  [{ ...confirmation, username: 'Vega' }, 'username'],
  [{ username: 'Nova' }, 'currentPassword'],
])('%o deletes nothing', async (form, field) => {
  const { db, pilot } = await createWorld();
  const { body } = await (await pilot('Nova')).post('/profile/delete', form);
  expect(Object.keys(body.errors)).toEqual([field]);
  expect(await db.user.count()).toBe(1);
});

test('an account without a password is deleted by its name alone', async () => {
  const { db, pilot } = await createWorld();
  await (await pilot('Nova', { passwordHash: null })).post('/profile/delete', { username: 'nova' });
  expect(await db.user.count()).toBe(0);
});

test('an unverified user can download and delete, but has no profile', async () => {
  const nova = await (await createWorld(WITH_VERIFICATION)).pilot('Nova');
  expect((await nova.get('/profile')).status).toBe(403);
  expect((await nova.get('/profile/export')).status).toBe(200);
  expect((await nova.post('/profile/delete', confirmation)).status).toBe(200);
});

test('when the last two site admins leave at once, one stays', async () => {
  const { admin, db } = await createWorld();
  const admins = [await admin('Nova'), await admin('Vega')];
  const answers = await Promise.all(
    admins.map(({ post, username }) => post('/profile/delete', { ...confirmation, username })),
  );

  expect(answers.find(({ status }) => status === 409)?.body.message).toContain('last site admin');
  expect(await db.user.count()).toBe(1);
});

test('the only admin of a clan with other members cannot leave, but a member can', async () => {
  const world = await createWorld();
  const [nova, vega] = [await world.pilot('Nova'), await world.pilot('Vega')];
  await foundClan(world, [nova, vega]);

  expect(await nova.post('/profile/delete', confirmation)).toMatchObject({
    status: 409,
    body: { message: expect.stringContaining('only admin of Comets') },
  });
  await vega.post('/profile/delete', { ...confirmation, username: 'Vega' });
  expect(await world.db.clanMember.findMany()).toMatchObject([{ userId: nova.id }]);
});
