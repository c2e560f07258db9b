import type { Database } from '#prisma/database';
import { prepared } from '#prisma/sqlite';
import type checkpoint from './checkpoint.worker';
import type { Logger } from './log';
import { defineWorker } from './workers';

/** 64 MB. Should the worker fail, the writer steps in at `MAX_LOG_PAGES`. */
const DUE_AT_PAGES = 16_000;

const checkpointer = defineWorker<typeof checkpoint>(import.meta.url, 'checkpoint');

/**
 * Has a worker move the write-ahead log into the database. SQLite would do that inside a commit,
 * and hold up the event loop until the disk has all of it.
 */
export function withCheckpoints(db: Database, log: Logger): Database {
  let underWay: Promise<void> | undefined;
  let isOpen = true;

  async function emptyLogIfDue(): Promise<void> {
    const pages = prepared<{ log: number }>(db.sql, 'PRAGMA wal_checkpoint(NOOP)').get()?.log ?? 0;
    if (pages < DUE_AT_PAGES) return;
    await checkpointer.run(db.file);
    // The log starts over only once nothing in it is new, so writes wait for the little that is left.
    await db.write(() => checkpointer.run(db.file));
  }

  return {
    ...db,
    async write(work) {
      const result = await db.write(work);
      if (isOpen)
        underWay ??= emptyLogIfDue()
          .catch((err: unknown) => log.warn({ err }, 'Could not empty the write-ahead log'))
          .finally(() => (underWay = undefined));
      return result;
    },
    async close() {
      isOpen = false;
      await underWay;
      await db.close();
    },
  };
}
