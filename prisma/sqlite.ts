import Sqlite from 'better-sqlite3';

export type SqliteConnection = Sqlite.Database;

/** SQLite's busy handler blocks its thread, so it waits briefly and callers retry. */
export const BUSY_TIMEOUT_MS = 20;

/** The driver's default is 16 MB for each connection, and a write empties every reader's cache anyway. */
export const LIVE_CACHE_KB = 2000;

/** A direct connection, for the work that Prisma is too slow for: ranking, bulk reads, backup. */
export function openSqlite(file: string, options: Sqlite.Options = {}): SqliteConnection {
  return new Sqlite(file, options);
}

export function withSqlite<Result>(
  file: string,
  options: Sqlite.Options,
  work: (connection: SqliteConnection) => Result,
): Result {
  const connection = openSqlite(file, options);
  try {
    return work(connection);
  } finally {
    connection.close();
  }
}

const statements = new WeakMap<SqliteConnection, Map<string, Sqlite.Statement>>();

/** Compiles `sql` once per connection. */
export function prepared<Row>(
  connection: SqliteConnection,
  sql: string,
): Sqlite.Statement<unknown[], Row> {
  const known = statements.get(connection) ?? new Map<string, Sqlite.Statement>();
  const statement = known.get(sql) ?? connection.prepare(sql);
  statements.set(connection, known.set(sql, statement));
  return statement as Sqlite.Statement<unknown[], Row>;
}
