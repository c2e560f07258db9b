import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, onTestFinished, test } from 'vitest';
import { copyFixture, read, upgrade } from './fixture';

/** Columns, as `Table.column`, that follow from others and that a migration may work out anew. */
const DERIVED_COLUMNS: string[] = [
  'User.usernameKey',
  'User.loginKey',
  'Clan.nameKey',
  'Clan.tagKey',
];

/** Columns whose values have moved to another table. Tests below find them there. */
const MOVED_COLUMNS = ['SupportTicket.reply', 'SupportTicket.repliedAt'];

describe('the tables', () => {
  function connect(dataDir: string) {
    const db = new Sqlite(join(dataDir, 'starport.db'), { readonly: true });
    onTestFinished(() => void db.close());
    return db;
  }

  const namesIn = (db: Sqlite.Database, type: string) =>
    db
      .prepare<[string], string>(
        "SELECT name FROM sqlite_schema WHERE type = ? AND name NOT LIKE 'sqlite%'",
      )
      .pluck()
      .all(type);

  test('keep every value of every row', async () => {
    const [before, after] = [connect(copyFixture()), connect((await upgrade()).dataDir)];
    const tables = namesIn(before, 'table');
    expect(tables).toHaveLength(39);

    for (const table of tables) {
      const columns = before
        .prepare(`SELECT * FROM "${table}"`)
        .columns()
        .filter(({ name }) => ![...DERIVED_COLUMNS, ...MOVED_COLUMNS].includes(`${table}.${name}`))
        .map(({ name }) => `"${name}"`);
      const query = `SELECT ${columns.join()} FROM "${table}"`;
      const rows = before.prepare(query).all();
      const kept = new Set(
        after
          .prepare(query)
          .all()
          .map((row) => JSON.stringify(row)),
      );

      expect(rows, table).not.toEqual([]);
      expect(
        rows.filter((row) => !kept.has(JSON.stringify(row))),
        table,
      ).toEqual([]);
    }
  });

  test('turn each ticket into a thread, which its pilot can continue', async () => {
    const dataDir = copyFixture();
    const before = new Sqlite(join(dataDir, 'starport.db'));
    // The recorded tickets are all answered.
    before.exec(`
      INSERT INTO SupportTicket (id, claimedUserId, requestType, email, message, createdAt)
      SELECT 'waiting', 'none', requestType, email, 'Hello?', createdAt FROM SupportTicket LIMIT 1`);
    const old = before
      .prepare<[], { id: string; message: string; reply: string | null; repliedAt: number }>(
        'SELECT * FROM SupportTicket',
      )
      .all();
    before.close();
    const { as } = await upgrade(dataDir);

    for (const { id, message, reply, repliedAt } of old) {
      const answers = reply ? [{ text: reply, createdAt: new Date(repliedAt).toISOString() }] : [];
      expect(await read(as('Boss'), `/admin/support/${id}`)).toMatchObject({
        status: reply ? 'answered' : 'open',
        isUnread: false,
        reply,
        messages: [{ from: 'sender', text: message }, ...answers],
      });
    }
    const [{ _id }] = (await read(as('Nova'), '/support')).tickets;
    const { body } = await as('Nova').post(`/support/${_id}/messages`, { message: 'Thanks!' });
    expect(body.data).toMatchObject({ status: 'open', messages: { length: 3 } });
  });

  test('keep their triggers, and are sound', async () => {
    const [before, after] = [connect(copyFixture()), connect((await upgrade()).dataDir)];
    const triggers = namesIn(before, 'trigger');
    expect(triggers).toHaveLength(8);
    expect(namesIn(after, 'trigger')).toEqual(expect.arrayContaining(triggers));
    expect(after.pragma('integrity_check', { simple: true })).toBe('ok');
    expect(after.pragma('foreign_key_check')).toEqual([]);
  });
});
