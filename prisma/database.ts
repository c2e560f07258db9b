import { setTimeout } from 'node:timers/promises';
import pLimit from 'p-limit';
import { createClient } from './client';
import type { Prisma } from './generated/client';
import { LIVE_CACHE_KB, openSqlite, type SqliteConnection } from './sqlite';
import { asStorageError } from './storage-error';

export type Transaction = Prisma.TransactionClient;

/** What queries run on: the read-only client, or a transaction that wants to see its own writes. */
export type Reader = Transaction;

export interface Database {
  readonly file: string;
  readonly read: Reader;
  /** A direct read-only connection, for the few reads that are too hot for Prisma. */
  readonly sql: SqliteConnection;
  /**
   * The only way to write. Runs `work` in a transaction that holds the write lock, after every
   * earlier one. Inside, await nothing but `tx`, and never call `write` again.
   */
  write<Result>(work: (tx: Transaction) => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}

const LOCK_WAIT_MS = 5000;
const LOCK_RETRY_MS = 30;

/** Opens a migrated database file. */
export function openDatabase(file: string): Database {
  const sql = openSqlite(file, { readonly: true, fileMustExist: true });
  sql.pragma(`cache_size = -${LIVE_CACHE_KB}`);
  const client = createClient(file);
  const queue = pLimit(1);

  async function transactBefore<Result>(
    deadlineMs: number,
    work: (tx: Transaction) => Promise<Result>,
  ): Promise<Result> {
    for (;;) {
      try {
        return await client.transact(work);
      } catch (error) {
        const storageError = asStorageError(error);
        if (!storageError) throw error;
        if (storageError.fault !== 'SQLITE_BUSY') {
          // A failed COMMIT can leave the connection mid-transaction. The next write opens a new one.
          await client.writer.close();
          throw storageError;
        }
        if (performance.now() >= deadlineMs) throw storageError;
        await setTimeout(LOCK_RETRY_MS);
      }
    }
  }

  return {
    file,
    sql,
    read: client.read,
    write(work) {
      const deadlineMs = performance.now() + LOCK_WAIT_MS;
      return queue(() => transactBefore(deadlineMs, work));
    },
    close: () =>
      queue(async () => {
        sql.close();
        await client.disconnect();
        await client.writer.close();
      }),
  };
}
