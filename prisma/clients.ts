import { setImmediate } from 'node:timers/promises';
import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import type { SqlQuery, Transaction } from '@prisma/driver-adapter-utils';
import { PrismaClient } from './generated/client';
import { BUSY_TIMEOUT_MS, LIVE_CACHE_KB } from './sqlite';

const READER_PRAGMAS = `PRAGMA cache_size = -${LIVE_CACHE_KB}; PRAGMA temp_store = MEMORY`;

/** Holds what a report of 1,000 pilots changes, so that no page is written twice. */
const WRITER_CACHE_KB = 16_000;
/** 160 MB. A commit that makes the write-ahead log longer moves it into the database. */
const MAX_LOG_PAGES = 40_000;
// Without `temp_store`, a statement that writes many rows copies each page that it changes to a file.
const WRITER_PRAGMAS = `
  PRAGMA cache_size = -${WRITER_CACHE_KB}; PRAGMA temp_store = MEMORY;
  PRAGMA synchronous = FULL; PRAGMA wal_autocheckpoint = ${MAX_LOG_PAGES}`;

const PAUSE_EVERY_MS = 5;

type Run<Result> = (query: SqlQuery) => Promise<Result>;

/** The driver is synchronous: without pauses, a transaction's statements would add up to a stall. */
function withPauses(transaction: Transaction): Transaction {
  let resumedAtMs = performance.now();
  function pausing<Result>(run: Run<Result>): Run<Result> {
    return async (query) => {
      const result = await run(query);
      if (performance.now() - resumedAtMs > PAUSE_EVERY_MS) {
        await setImmediate();
        resumedAtMs = performance.now();
      }
      return result;
    };
  }
  return Object.assign(transaction, {
    queryRaw: pausing(transaction.queryRaw.bind(transaction)),
    executeRaw: pausing(transaction.executeRaw.bind(transaction)),
  });
}

function connect(file: string, readonly: boolean, pragmas: string): PrismaClient {
  class Adapter extends PrismaBetterSqlite3 {
    override async connect(): ReturnType<PrismaBetterSqlite3['connect']> {
      const connection = await super.connect();
      await connection.executeScript(pragmas);
      const begin = connection.startTransaction.bind(connection);
      connection.startTransaction = (level) => begin(level).then(withPauses);
      return connection;
    }
  }

  const adapter = new Adapter(
    { url: `file:${file}`, readonly, fileMustExist: true, timeout: BUSY_TIMEOUT_MS },
    { timestampFormat: 'unixepoch-ms' },
  );
  // The default error format quotes source code and arguments, which may hold secrets.
  return new PrismaClient({ adapter, errorFormat: 'minimal' });
}

export function connectReader(file: string): PrismaClient {
  return connect(file, true, READER_PRAGMAS);
}

export function connectWriter(file: string): PrismaClient {
  return connect(file, false, WRITER_PRAGMAS);
}
