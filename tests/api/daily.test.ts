import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { toKebabCase } from '#core/kernel/model/kebab-case';
import { DAY_MS } from '#core/kernel/model/time';
import { backUp } from '#core/operations/backups/back-up';
import { restore } from '#core/operations/backups/restore';
import { claimBonus } from '#core/progress/daily/claim-bonus';
import type { Calendar } from '#core/progress/daily/model/calendar';
import { createWorld, type Pilot } from '#tests/support/world';

const calendarOf = async (pilot: Pilot): Promise<Calendar> =>
  (await pilot.get('/misc/daily')).body.data;
const statesOf = async (pilot: Pilot) => (await calendarOf(pilot)).days.map(({ state }) => state);
const claim = (pilot: Pilot) => pilot.post('/misc/daily/claim');
const times = (count: number, state: string) => Array.from({ length: count }, () => state);

test('the default calendar has 25 days, each keyed by its name in kebab-case', async () => {
  const { days } = await calendarOf(await (await createWorld()).pilot('Nova'));

  expect(days.map(({ name, quantity }) => `${name} x${quantity}`)).toEqual([
    'Laser x1',
    'Rockets x20',
    'Shield x3',
    'Generator x5',
    '1,000 Uridium x100',
    'Generator x5',
    'Voucher x20',
    'Rockets x50',
    ...Array.from({ length: 16 }, (_, index) => `Item ${index + 9} x${(index + 9) * 10}`),
    'LF-P01 Cannon x1',
  ]);
  expect(days.map(({ itemKey }) => itemKey)).toEqual(days.map(({ name }) => toKebabCase(name)));
});

test('twenty claims at once give the game one delivery', async () => {
  const { pilot, game } = await createWorld();
  const nova = await pilot('Nova');

  const answers = await Promise.all(Array.from({ length: 20 }, () => claim(nova)));
  expect(answers.filter(({ status }) => status === 200)).toHaveLength(1);
  expect(answers.filter(({ status }) => status === 409)).toHaveLength(19);
  expect((await game.get('/game/deliveries')).body.data).toMatchObject([
    { userId: nova.id, itemKey: 'laser', amount: 1 },
  ]);
});

test('a bonus that is claimed again after a restore has the delivery id that the game knows', async () => {
  const { ctx, pilot, clock, db, close } = await createWorld();
  const nova = await pilot('Nova');
  const backup = await backUp(ctx.settings.dataDir, 'manual', clock.now());
  await claim(nova);
  const { id } = await db.delivery.findFirstOrThrow();
  await close();

  await restore(ctx, backup);
  const world = await createWorld({ DATA_DIR: ctx.settings.dataDir });
  await claimBonus(world.ctx, nova.actor);
  expect(await world.db.delivery.findMany()).toMatchObject([{ id }]);
});

test('the day turns at midnight UTC', async () => {
  const { pilot, clock } = await createWorld();
  const nova = await pilot('Nova');
  await claim(nova);

  clock.set('2026-03-10T23:59:59.999Z');
  expect(await calendarOf(nova)).toMatchObject({
    today: 1,
    canClaim: false,
    nextDayAt: '2026-03-11T00:00:00.000Z',
  });
  clock.advance(1);
  expect((await claim(nova)).body.message).toContain('Rockets x20');
});

test('a cycle starts with the first claim, and missed days are past for good', async () => {
  const { pilot, clock, db } = await createWorld();
  const nova = await pilot('Nova');
  clock.advance(3 * DAY_MS);
  expect(await statesOf(nova)).toEqual(['today', ...times(24, 'future')]);

  await claim(nova);
  clock.advance(6 * DAY_MS);
  expect(await statesOf(nova)).toEqual([
    'claimed',
    ...times(5, 'past'),
    'today',
    ...times(18, 'future'),
  ]);
  await claim(nova);
  expect(await db.delivery.findMany({ orderBy: { createdAt: 'asc' } })).toMatchObject([
    { itemKey: 'laser', amount: 1 },
    { itemKey: 'voucher', amount: 20 },
  ]);
});

test('after day 25 the calendar starts afresh', async () => {
  const { pilot, clock, db } = await createWorld();
  const nova = await pilot('Nova');
  for (let day = 1; day < 25; day += 6) {
    await claim(nova);
    clock.advance(6 * DAY_MS);
  }
  expect((await claim(nova)).body.message).toContain('LF-P01 Cannon x1');

  clock.advance(DAY_MS);
  expect(await statesOf(nova)).toEqual(['today', ...times(24, 'future')]);
  expect((await claim(nova)).body.data).toMatchObject({ today: 1, canClaim: false });
  expect(await db.dailyClaim.count()).toBe(1);
});

test('a pilot without a company, or banned, gets nothing', async () => {
  const { pilot, clock, db } = await createWorld();
  expect((await claim(await pilot('Nomad', { companyId: 0 }))).body.code).toBe('company-required');
  expect((await claim(await pilot('Banned', { bannedAt: clock.now() }))).body.code).toBe('banned');
  expect([await db.delivery.count(), await db.dailyClaim.count()]).toEqual([0, 0]);
});

test.for([
  [{ name: 'Log-Disks (rare)', quantity: 3 }, 'log-disks-rare'],
  [{ name: 'Ракеты', itemKey: '', quantity: 3 }, 'ракеты'],
  [{ name: 'Rockets', itemKey: 'ammunition_PLT-2026', quantity: 3 }, 'ammunition_PLT-2026'],
])("an admin's reward %o is delivered as %s, and audited once", async ([reward, itemKey]) => {
  const { admin, db } = await createWorld();
  const boss = await admin();
  await boss.put('/admin/daily/1', reward);
  await boss.put('/admin/daily/1', reward);
  await claim(boss);

  expect(await db.delivery.findMany()).toMatchObject([{ itemKey, amount: 3 }]);
  expect(await db.auditEntry.findMany()).toMatchObject([
    { action: 'daily.update', subject: 'Day 1', before: expect.stringContaining('Laser') },
  ]);
});

test('a bad reward names its field and changes nothing', async () => {
  const { admin } = await createWorld();
  const boss = await admin();
  const before = await calendarOf(boss);

  for (const [day, change, field] of [
    [0, {}, 'day'],
    [26, {}, 'day'],
    [1, { name: '', itemKey: 'a' }, 'name'],
    [1, { name: '???' }, 'itemKey'],
    [1, { itemKey: 'two words' }, 'itemKey'],
    [1, { quantity: 0 }, 'quantity'],
    [1, { quantity: 2 ** 31 }, 'quantity'],
  ] as const) {
    const { body } = await boss.put(`/admin/daily/${day}`, {
      name: 'Keys',
      quantity: 1,
      ...change,
    });
    expect(Object.keys(body.errors)).toEqual([field]);
  }
  expect(await calendarOf(boss)).toEqual(before);
});

test('a day has a picture once the operator supplies one', async () => {
  const { pilot, ctx } = await createWorld();
  const nova = await pilot('Nova');
  expect((await calendarOf(nova)).days[8]?.image).toBeNull();

  const folder = join(ctx.settings.dataDir, 'images', 'items');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'item-9.png'), '');
  expect((await calendarOf(nova)).days[8]?.image).toBe('/images/items/item-9.png');
});
