import { expect, onTestFinished, test, vi } from 'vitest';
import { diffAgainstSchema } from '#prisma/schema-engine';
import { seed } from '#prisma/seed/index';
import { withSqlite } from '#prisma/sqlite';
import { closeContext, type Context } from '#core/kernel/context';
import { HOUR_MS } from '#core/kernel/model/time';
import { newDataDir } from '#tests/support/data-dir';
import { registration } from '#tests/support/forms';
import { createWorld, openTestContext } from '#tests/support/world';
import { holdWriteLock } from '#tests/support/write-lock';

test('the migrations lead to exactly the Prisma schema', async () => {
  expect(await diffAgainstSchema(`${newDataDir()}/starport.db`)).toBeNull();
});

test('a write that overlaps a rolled-back transaction is kept', async () => {
  const { ctx, db } = await createWorld();
  const add = (name: string, fail: boolean) =>
    ctx.db.write(async (tx) => {
      await tx.appliedSeed.create({ data: { name } });
      if (fail) throw new Error('refused');
    });

  await Promise.allSettled(
    Array.from({ length: 200 }, (_, index) => add(`probe ${index}`, index % 2 === 1)),
  );
  const kept = await db.appliedSeed.findMany({ where: { name: { startsWith: 'probe' } } });
  expect(kept.map(({ name }) => Number(name.slice(6)) % 2)).toEqual(Array(100).fill(0));
});

test('the reading client cannot write, and the writing one syncs to disk', async () => {
  const { ctx, db } = await createWorld();
  await expect(db.appliedSeed.create({ data: { name: 'sneaked in' } })).rejects.toThrow(/readonly/);
  const nested = { where: { id: 1 }, data: { name: 'Sneaked in', holders: { deleteMany: {} } } };
  await expect(db.title.update(nested)).rejects.toThrow(/readonly/);
  expect(ctx.db.sql.pragma('journal_mode', { simple: true })).toBe('wal');
  expect(await ctx.db.write((tx) => tx.$queryRaw`PRAGMA synchronous`)).toEqual([
    { synchronous: 2n },
  ]);
});

test('lookups that Prisma puts into one batch are answered while a write is under way', async () => {
  const { ctx, db } = await createWorld();
  const lookUp = (id: number) => db.title.findUnique({ where: { id, NOT: { name: '' } } });
  const titles = await ctx.db.write(() => Promise.all([1, 2].map(lookUp)));
  expect(titles).toMatchObject([{ id: 1 }, { id: 2 }]);
});

test('a commit between the statements of one read takes no relation away from it', async () => {
  const { ctx, db, pilot } = await createWorld();
  await pilot('Nova');
  const statements = Object.getPrototypeOf(ctx.db.sql.prepare('SELECT 1'));
  const { all } = statements;
  const spy = vi.spyOn(statements, 'all').mockImplementationOnce(function (this: unknown) {
    const rows = all.call(this);
    withSqlite(ctx.db.file, {}, (sql) => sql.exec('DELETE FROM User'));
    return rows;
  });
  onTestFinished(() => spy.mockRestore());

  const readLogins = () => db.session.findMany({ include: { user: true } });
  expect(await readLogins()).toMatchObject([{ user: { username: 'Nova' } }]);
  expect(await readLogins()).toEqual([]);
});

test('a long write-ahead log is moved into the database, and starts over', async () => {
  const { ctx, db } = await createWorld();
  const logPages = () => (ctx.db.sql.pragma('wal_checkpoint(NOOP)') as [{ log: number }])[0].log;
  await ctx.db.write(
    (tx) => tx.$executeRaw`CREATE TABLE Ballast AS SELECT zeroblob(170e6) AS bytes`,
  );
  expect(logPages()).toBeGreaterThan(40_000);

  await ctx.db.write((tx) => tx.$executeRaw`INSERT INTO Ballast VALUES ('x')`);
  expect(logPages()).toBeLessThan(100);
  expect(await db.$queryRaw`SELECT sum(length(bytes)) AS length FROM Ballast`).toEqual([
    { length: BigInt(170e6 + 1) },
  ]);
});

test('a transaction that takes an hour is not cut off', async () => {
  const { ctx, db } = await createWorld();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
  onTestFinished(() => void vi.useRealTimers());
  await ctx.db.write(async (tx) => {
    await vi.advanceTimersByTimeAsync(HOUR_MS);
    await tx.appliedSeed.create({ data: { name: 'slow' } });
  });
  expect(await db.appliedSeed.count({ where: { name: 'slow' } })).toBe(1);
});

test('a write that is under way when the database is closed succeeds', async () => {
  const { ctx, logs } = await openTestContext();
  const writing = ctx.db.write((tx) => tx.appliedSeed.create({ data: { name: 'last' } }));
  await closeContext(ctx);
  expect(await writing).toMatchObject({ name: 'last' });
  expect(logs).toEqual([]);
});

test('a logout, a ban and a new role from another process count at the very next request', async () => {
  const { ctx, admin, pilot } = await createWorld();
  const [boss, nova, vega] = [await admin(), await pilot('Nova'), await pilot('Vega')];
  const elsewhere = (sql: string, id: string) =>
    withSqlite(ctx.db.file, {}, (connection) => connection.prepare(sql).run(id));

  for (const [user, path, sql, status] of [
    [nova, '/auth/session', 'DELETE FROM Session WHERE userId = ?', 401],
    [vega, '/leaderboard/honor', 'UPDATE User SET bannedAt = 1 WHERE id = ?', 403],
    [boss, '/admin/site', "UPDATE User SET role = 'user' WHERE id = ?", 403],
  ] as const) {
    expect((await user.get(path)).status).toBe(200);
    elsewhere(sql, user.id);
    expect((await user.get(path)).status).toBe(status);
  }
});

/** Stops the time by which a write measures its wait. Resolves once a write has been queued. */
function watchWrites(ctx: Context) {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const write = vi.spyOn(ctx.db, 'write');
  return vi.waitUntil(() => write.mock.calls.length > 0, { timeout: 30_000, interval: 10 });
}

test('a write waits for a lock that another process holds for a second, while reads go on', async () => {
  const { anonymous, ctx, pilot } = await createWorld();
  const nova = await pilot('Nova');
  const release = await holdWriteLock(ctx.db.file);

  const registering = anonymous.post('/auth/register', registration('Vega'));
  await watchWrites(ctx);
  vi.advanceTimersByTime(1000);
  // The next attempt meets the lock.
  const attempts = vi.spyOn(performance, 'now');
  await vi.waitUntil(() => attempts.mock.calls.length > 1, { timeout: 30_000, interval: 1 });
  expect((await nova.get('/auth/session')).status).toBe(200);
  await release();
  expect((await registering).status).toBe(200);
});

test('a lock that is never let go gets a 503, and the next write works', async () => {
  const { anonymous, ctx } = await createWorld();
  const release = await holdWriteLock(ctx.db.file);

  const registering = anonymous.post('/auth/register', registration('Vega'));
  await watchWrites(ctx);
  vi.advanceTimersByTime(5000);
  expect(await registering).toMatchObject({
    status: 503,
    headers: { 'retry-after': '5' },
    body: { code: 'unavailable', message: expect.stringContaining('busy') },
  });
  await release();
  expect((await anonymous.post('/auth/register', registration('Vega'))).status).toBe(200);
});

test('seeding again undoes no edit', async () => {
  const { ctx, db } = await createWorld();
  await ctx.db.write((tx) => tx.title.update({ where: { id: 1 }, data: { name: 'Edited' } }));
  await seed(ctx.db);

  expect(await db.title.count()).toBe(109);
  expect((await db.title.findUnique({ where: { id: 1 } }))?.name).toBe('Edited');
});
