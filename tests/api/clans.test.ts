import { expect, test } from 'vitest';
import {
  apply,
  clanOf,
  clanTables,
  decide,
  DESCRIPTION,
  found,
  logOf,
  memberId,
  pilots,
  propose,
  statusesOf,
} from '#tests/support/clans';
import { registration } from '#tests/support/forms';
import { createWorld } from '#tests/support/world';

const FORM = { name: 'Wolves', tag: 'WOLF', description: DESCRIPTION };
const NEWS = { title: 'Gate night', content: 'Friday at seven.' };

test('founding a clan makes the founder its admin, and shows it to everyone', async () => {
  const world = await createWorld();
  const [nova, vega] = await pilots(world, 'Nova', 'Vega');
  expect((await nova.get('/clan/user')).body).toEqual({ status: 'success', data: null });

  const { body } = await nova.post('/clan', FORM);
  expect(body).toMatchObject({
    message: 'Clan created successfully!',
    data: {
      ...FORM,
      news: [],
      members: [{ userId: { _id: nova.id, username: 'Nova' }, role: 'admin' }],
    },
  });
  expect(await clanOf(nova)).toEqual(body.data);
  expect((await vega.get('/clan')).body.data).toMatchObject([
    { _id: body.data._id, ...FORM, memberCount: 1, applicationStatus: 'none' },
  ]);
});

test('a bad or taken name, tag or description is refused on its field', async () => {
  const world = await createWorld();
  const [nova, vega] = await pilots(world, 'Nova', 'Vega');
  await nova.post('/clan', { ...FORM, name: 'Straße Eins', tag: 'EINS' });
  const before = await clanTables(world);

  for (const [field, value, message] of [
    ['name', ' ab ', 'Clan name must be at least 3 characters long'],
    ['name', 'x'.repeat(41), 'Clan name must be at most 40 characters long'],
    ['name', 'Wol\u200Bves', 'Clan name must not contain invisible characters'],
    ['name', 'STRASSE   eins', 'That clan name is already taken'],
    ['tag', 'W', 'Clan tag must be at least 2 characters long'],
    ['tag', 'WOLVES', 'Clan tag must be at most 5 characters long'],
    ['tag', 'eins', 'That clan tag is already taken'],
    ['description', 'Too short', 'Description must be at least 10 characters long'],
    ['description', 'x'.repeat(501), 'Description must be at most 500 characters long'],
  ] as const) {
    const { status, body } = await vega.post('/clan', { ...FORM, [field]: value });
    expect([status, body.errors]).toEqual([422, { [field]: [message] }]);
  }
  expect(await clanTables(world)).toEqual(before);
  expect((await vega.post('/clan', { ...FORM, name: 'Звёзды ❤️', tag: '🚀🚀🚀' })).status).toBe(
    200,
  );
});

test('a pilot who founds two clans at once gets one', async () => {
  const world = await createWorld();
  const nova = await world.pilot('Nova');
  const answers = await Promise.all([
    nova.post('/clan', FORM),
    nova.post('/clan', { ...FORM, name: 'Bears', tag: 'BEAR' }),
  ]);
  expect(statusesOf(answers)).toEqual([200, 409]);
  expect(await world.db.clan.count()).toBe(1);
});

test('a refused clan action that overlaps a registration leaves the account stored', async () => {
  const world = await createWorld();
  const [nova, vega] = await pilots(world, 'Nova', 'Vega');
  await found(nova, 'Wolves');

  let isRegistered = false;
  const registering = world.anonymous
    .post('/auth/register', registration('Lyra'))
    .finally(() => (isRegistered = true));
  while (!isRegistered) expect((await vega.post('/clan', FORM)).status).toBe(422);
  expect((await registering).body.user.username).toBe('Lyra');
  expect(await world.db.user.count({ where: { username: 'Lyra' } })).toBe(1);
});

test('admins post and delete news, which members read newest first', async () => {
  const world = await createWorld();
  const [nova, vega] = await pilots(world, 'Nova', 'Vega');
  await found(nova, 'Wolves', vega);

  expect(
    (await nova.post('/clan/news', { title: 'ab', content: 'x'.repeat(1001) })).body.errors,
  ).toEqual({
    title: ['Title must be at least 3 characters long'],
    content: ['Content must be at most 1000 characters long'],
  });
  const { body } = await nova.post('/clan/news', NEWS);
  expect(body).toMatchObject({
    message: 'News created successfully!',
    data: { ...NEWS, author: 'Nova' },
  });
  await nova.post('/clan/news', { ...NEWS, title: 'Later' });
  expect((await clanOf(vega)).news).toMatchObject([{ title: 'Later' }, NEWS]);

  await nova.delete(`/clan/news/${body.data._id}`);
  expect((await clanOf(vega)).news).toMatchObject([{ title: 'Later' }]);
  expect((await nova.delete('/clan/news/nonsense')).status).toBe(404);
});

test('the hundred and first news is refused, and none is dropped for it', async () => {
  const world = await createWorld();
  const nova = await world.pilot('Nova');
  const item = {
    ...NEWS,
    clanId: await found(nova, 'Wolves'),
    authorId: nova.id,
    createdAt: world.clock.now(),
  };
  await world.ctx.db.write((tx) =>
    tx.clanNews.createMany({ data: Array.from({ length: 100 }, () => item) }),
  );

  expect((await nova.post('/clan/news', NEWS)).status).toBe(409);
  expect((await clanOf(nova)).news).toHaveLength(100);
});

test('closing recruiting stops new applications, but not those that wait', async () => {
  const world = await createWorld();
  const [nova, vega, lyra] = await pilots(world, 'Nova', 'Vega', 'Lyra');
  const clanId = await found(nova, 'Wolves');
  const waiting = await apply(vega, clanId);

  await nova.post('/clan/update', {
    recruiting: false,
    description: 'We are enough now.',
    name: 'Other',
  });
  expect(await clanOf(nova)).toMatchObject({
    name: 'Wolves',
    recruiting: false,
    description: 'We are enough now.',
  });
  expect((await lyra.post(`/clan/${clanId}/apply`)).status).toBe(409);
  expect((await decide(nova, waiting)).status).toBe(200);
});

test("only a clan's own admins can touch its members, applications, news and diplomacy", async () => {
  const world = await createWorld();
  const [nova, vega, lyra, rival, ally, loner] = await pilots(
    world,
    'Nova',
    'Vega',
    'Lyra',
    'Rival',
    'Ally',
    'Loner',
  );
  const clanId = await found(nova, 'Wolves', vega);
  await found(rival, 'Bears');
  const allyId = await found(ally, 'Hawks');
  const application = await apply(lyra, clanId);
  const request = (await propose(ally, clanId)).body.data._id;
  const news = (await nova.post('/clan/news', NEWS)).body.data._id;
  const member = await memberId(nova);
  const before = await clanTables(world);

  for (const [caller, refusal] of [
    [rival, 404],
    [vega, 409],
    [loner, 409],
    [await world.admin(), 409],
  ] as const) {
    const answers = await Promise.all([
      decide(caller, application),
      caller.post(`/clan/remove-member/${member}`),
      caller.post(`/clan/update-member-role/${member}`, { role: 'member' }),
      caller.post(`/clan/diplomacy/${request}/accept`),
      caller.post(`/clan/diplomacy/${request}/cancel`),
      caller.delete(`/clan/news/${news}`),
    ]);
    expect(new Set(statusesOf(answers))).toEqual(new Set([refusal]));
    expect((await caller.post(`/clan/applications/${application}/cancel`)).status).toBe(404);
  }
  const asMember = await Promise.all([
    vega.get('/clan/applications'),
    vega.get('/clan/diplomacy/incoming'),
    vega.post('/clan/news', NEWS),
    vega.post('/clan/update', { recruiting: false }),
    propose(vega, allyId),
  ]);
  expect(new Set(statusesOf(asMember))).toEqual(new Set([409]));
  expect(await clanTables(world)).toEqual(before);
});

test('the log tells members what happened, and admins about requests too', async () => {
  const world = await createWorld();
  const [nova, vega, lyra] = await pilots(world, 'Nova', 'Vega', 'Lyra');
  await decide(nova, await apply(lyra, await found(nova, 'Wolves', vega)), 'rejected');

  expect(await logOf(vega)).toEqual([
    'Nova accepted Vega into the clan.',
    'Nova founded the clan.',
  ]);
  expect((await logOf(nova)).slice(0, 2)).toEqual([
    'Nova rejected the application of Lyra.',
    'Lyra applied to join.',
  ]);
});
