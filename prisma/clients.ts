import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import type { SqlDriverAdapter } from '@prisma/driver-adapter-utils';
import { PrismaClient } from './generated/client';
import { BUSY_TIMEOUT_MS, LIVE_CACHE_KB } from './sqlite';
import { driverOnThread } from './writer-thread';
import type { DriverOptions } from './writer.worker';

const READER_PRAGMAS = `PRAGMA cache_size = -${LIVE_CACHE_KB}; PRAGMA temp_store = MEMORY`;

/** Holds what a report of 1,000 pilots changes, so that no page is written twice. */
const WRITER_CACHE_KB = 16_000;
/** 160 MB. A commit that makes the write-ahead log longer moves it into the database. */
const MAX_LOG_PAGES = 40_000;
// Without `temp_store`, a statement that writes many rows copies each page that it changes to a file.
const WRITER_PRAGMAS = `
  PRAGMA cache_size = -${WRITER_CACHE_KB}; PRAGMA temp_store = MEMORY;
  PRAGMA synchronous = FULL; PRAGMA wal_autocheckpoint = ${MAX_LOG_PAGES}`;

const NAMES = { provider: 'sqlite', adapterName: '@prisma/adapter-better-sqlite3' } as const;

function optionsFor(file: string, readonly: boolean): DriverOptions {
  return [
    { url: `file:${file}`, readonly, fileMustExist: true, timeout: BUSY_TIMEOUT_MS },
    { timestampFormat: 'unixepoch-ms' },
  ];
}

function writingAdapter(file: string): SqlDriverAdapter {
  const driver = { ...NAMES, ...driverOnThread(optionsFor(file, false)) };
  // Prisma sends the COMMIT or the ROLLBACK itself, which leaves nothing to do at the end.
  const end = async (): Promise<void> => undefined;
  return {
    ...driver,
    async startTransaction() {
      // Taking the lock at once keeps what the transaction reads current.
      await driver.executeScript('BEGIN IMMEDIATE');
      return { ...driver, options: { usePhantomQuery: false }, commit: end, rollback: end };
    },
  };
}

function clientOf(
  open: () => SqlDriverAdapter | Promise<SqlDriverAdapter>,
  pragmas: string,
): PrismaClient {
  async function connect(): Promise<SqlDriverAdapter> {
    const adapter = await open();
    await adapter.executeScript(pragmas).catch(async (error: unknown) => {
      await adapter.dispose();
      throw error;
    });
    return adapter;
  }
  // The default error format quotes source code and arguments, which may hold secrets.
  return new PrismaClient({ adapter: { ...NAMES, connect }, errorFormat: 'minimal' });
}

/**
 * Prisma reads each relation with a statement of its own. Outside a transaction, a commit could fall
 * between them, and a row would come without a relation that it cannot lack.
 */
export function connectReader(file: string): PrismaClient {
  let adapter: SqlDriverAdapter;
  let underWay = 0;
  const open = async (): Promise<SqlDriverAdapter> =>
    (adapter = await new PrismaBetterSqlite3(...optionsFor(file, true)).connect());
  const client = clientOf(open, READER_PRAGMAS);

  async function atOneMoment<Result>(read: () => Promise<Result>): Promise<Result> {
    await client.$connect();
    try {
      if (underWay++ === 0) await adapter.executeScript('BEGIN');
      return await read();
    } finally {
      if (--underWay === 0) await adapter.executeScript('COMMIT');
    }
  }

  return client.$extends({
    query: { $allModels: { $allOperations: ({ args, query }) => atOneMoment(() => query(args)) } },
  }) as unknown as PrismaClient;
}

export function connectWriter(file: string): PrismaClient {
  return clientOf(() => writingAdapter(file), WRITER_PRAGMAS);
}
