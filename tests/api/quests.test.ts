import { expect, test } from 'vitest';
import { EVERY_CONDITION, EVERY_REWARD, questForm, withConditions } from '#tests/support/quests';
import { createWorld } from '#tests/support/world';

async function setUp() {
  const world = await createWorld();
  const admin = await world.admin();
  return {
    ...world,
    admin,
    create: async (fields?: object) =>
      (await admin.post('/admin/quests', questForm(fields))).body.data,
    titles: async (query = '') =>
      (await admin.get(`/admin/quests?${query}`)).body.data.map(
        ({ title }: { title: string }) => title,
      ),
    content: async () => (await world.game.get('/game/content')).body.data,
    audit: async () =>
      (await world.db.auditEntry.findMany({ orderBy: { id: 'asc' } })).map((entry) => ({
        ...entry,
        before: JSON.parse(entry.before ?? 'null'),
        after: JSON.parse(entry.after ?? 'null'),
      })),
  };
}

test('a new server has no quests', async () => {
  expect(await (await setUp()).titles()).toEqual([]);
});

test('a quest with every condition and reward is stored whole and reaches the game', async () => {
  const { admin, create, content } = await setUp();
  const parts = { ...withConditions(...EVERY_CONDITION), rewards: EVERY_REWARD };
  const quest = await create(parts);

  expect(quest).toMatchObject({ ...questForm(parts), level: 1, disabled: false, version: 1 });
  expect(quest.rewards[4].itemTemplate).toEqual({ _id: 'item-8', gameId: 8, name: 'GOLIATH' });
  expect((await admin.get(`/admin/quests/${quest._id}`)).body.data).toEqual(quest);
  expect((await content()).quests).toEqual([quest]);
});

test('a refusal is the first failing check, and stores nothing', async () => {
  const { admin, db } = await setUp();
  const refusal = async (fields: object) => admin.post('/admin/quests', questForm(fields));

  expect(await refusal({ ...withConditions({ type: 6 }), rewards: [] })).toMatchObject({
    status: 422,
    body: {
      message: 'At least one reward is required',
      errors: { 'cases.0.conditions.0.target': ['All conditions must have a target specified'] },
    },
  });
  expect(
    await refusal({ rewards: [{ type: 'item', itemTemplate: 'nope', amount: 1 }] }),
  ).toMatchObject({
    status: 422,
    body: { message: 'No item template has the id "nope"' },
  });
  expect([await db.quest.count(), await db.auditEntry.count()]).toEqual([0, 0]);
});

test('searching for % finds only the quest that has one', async () => {
  const { create, titles } = await setUp();
  await create({ title: '100% Done' });
  await create({ title: 'Patrol' });

  expect(await titles('search=%25')).toEqual(['100% Done']);
  expect(await titles('search=_')).toEqual([]);
  expect(await titles('search=PATROL')).toEqual(['Patrol']);
});

test('the list filters by company and type, and is paged only on request', async () => {
  const { admin, create, titles } = await setUp();
  await create({ title: 'Everyone' });
  await create({ title: 'Mars', companies: [1], type: 'daily' });
  await create({ title: 'Nomads', companies: [2, 4] });

  expect(await titles('company=NOMAD')).toEqual(['Everyone', 'Nomads']);
  expect(await titles('company=MMO&type=daily')).toEqual(['Mars']);
  expect(await titles('company=all&type=all')).toHaveLength(3);
  expect((await admin.get('/admin/quests?page=2&limit=2')).body).toMatchObject({
    data: [{ title: 'Nomads' }],
    total: 3,
  });
});

test('of two saves of one version the second is told so, and a save without a version goes through', async () => {
  const { admin, create, titles } = await setUp();
  const quest = await create();
  const save = (fields: object) => admin.put(`/admin/quests/${quest._id}`, { ...quest, ...fields });

  const answers = await Promise.all([save({ title: 'First' }), save({ title: 'Second' })]);
  expect(answers.map(({ status }) => status)).toEqual([200, 409]);
  expect(await titles()).toEqual(['First']);
  expect((await save({ title: 'First' })).body.data.version).toBe(2);
  expect((await save({ title: 'Third', version: undefined })).body.data).toMatchObject({
    title: 'Third',
    version: 3,
  });
});

test('a deleted quest is retired, cannot be read or saved, and comes back as it was', async () => {
  const { admin, create, titles, content } = await setUp();
  const quest = await create();
  const path = `/admin/quests/${quest._id}`;

  expect((await admin.delete(path)).status).toBe(200);
  expect([await titles(), await titles('deleted=true')]).toEqual([[], ['Patrol']]);
  expect(await content()).toMatchObject({ quests: [], retiredQuests: [{ _id: quest._id }] });
  const refused = [await admin.get(path), await admin.put(path, quest), await admin.delete(path)];
  expect(refused.map(({ status }) => status)).toEqual([404, 404, 404]);

  expect((await admin.post(`${path}/restore`)).body.data).toEqual(quest);
  expect((await admin.post(`${path}/restore`)).status).toBe(404);
});

test('a duplicate is disabled, and its title stays within the limit', async () => {
  const { admin, create, content } = await setUp();
  const quest = await create({ title: '🚀'.repeat(50) });
  const copy = (await admin.post(`/admin/quests/${quest._id}/duplicate`)).body.data;

  expect(copy).toMatchObject({
    title: `${'🚀'.repeat(46)} (copy)`,
    disabled: true,
    cases: quest.cases,
  });
  expect(await content()).toMatchObject({ quests: [quest], retiredQuests: [copy] });
});

test('a reward shows the current name of its item', async () => {
  const { admin, create } = await setUp();
  const { _id } = await create({ rewards: [{ type: 'item', itemTemplate: 'item-9', amount: 1 }] });
  await admin.put('/admin/item-templates/item-9', { name: 'Leonov' });

  const { rewards } = (await admin.get(`/admin/quests/${_id}`)).body.data;
  expect(rewards[0].itemTemplate.name).toBe('Leonov');
});

test('the audit log has old and new values of each change, and nothing for a save that changed nothing', async () => {
  const { admin, create, audit } = await setUp();
  const quest = await create();
  const path = `/admin/quests/${quest._id}`;
  await admin.put(path, quest);
  await admin.put(path, { ...quest, level: 7 });
  await admin.delete(path);
  await admin.post(`${path}/restore`);

  const entries = await audit();
  expect(entries).toMatchObject([
    {
      action: 'quest.create',
      actorName: 'Boss',
      subject: 'Patrol',
      before: null,
      after: questForm(),
    },
    { action: 'quest.update', before: { level: 1 } },
    { action: 'quest.delete', before: questForm(), after: null },
    { action: 'quest.restore', after: { level: 7 } },
  ]);
  expect(entries[1]!.after).toEqual({ level: 7 });
});
