import { setTimeout } from 'node:timers/promises';
import pLimit from 'p-limit';
import { connectReader, connectWriter } from './clients';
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
/** Prisma wants a limit. A season reset may take as long as it needs. */
const DAY_MS = 24 * 3_600_000;
const NO_LIMITS = { timeout: DAY_MS, maxWait: DAY_MS };

/**
 * Opens a migrated database file.
 *
 * Prisma's adapter has one connection, so a plain write that overlaps a transaction would join it
 * and be rolled back with it. Hence two clients: a read-only one, and a writer that is reachable
 * only through a queue of transactions.
 */
export function openDatabase(file: string): Database {
  const sql = openSqlite(file, { readonly: true, fileMustExist: true });
  sql.pragma(`cache_size = -${LIVE_CACHE_KB}`);
  const reader = connectReader(file);
  const writer = connectWriter(file);
  const queue = pLimit(1);

  async function transactBefore<Result>(
    deadlineMs: number,
    work: (tx: Transaction) => Promise<Result>,
  ): Promise<Result> {
    for (;;) {
      try {
        return await writer.$transaction(work, NO_LIMITS);
      } catch (error) {
        const storageError = asStorageError(error);
        if (!storageError) throw error;
        if (storageError.fault !== 'SQLITE_BUSY') {
          // A failed COMMIT can leave the connection mid-transaction. The next write opens a new one.
          await writer.$disconnect();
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
    read: reader,
    write(work) {
      const deadlineMs = performance.now() + LOCK_WAIT_MS;
      return queue(() => transactBefore(deadlineMs, work));
    },
    close: () =>
      queue(async () => {
        sql.close();
        await reader.$disconnect();
        await writer.$disconnect();
      }),
  };
}
