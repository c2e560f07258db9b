import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import type { SqlDriverAdapter, Transaction } from '@prisma/driver-adapter-utils';
import { PrismaClient, type Prisma } from './generated/client';
import { BUSY_TIMEOUT_MS, LIVE_CACHE_KB } from './sqlite';
import { Writer } from './writer';
import type { Driver, DriverOptions } from './writer.worker';

const ADAPTER_NAMES = {
  provider: 'sqlite',
  adapterName: '@prisma/adapter-better-sqlite3',
} as const;
const READER_PRAGMAS = `PRAGMA cache_size = -${LIVE_CACHE_KB}; PRAGMA temp_store = MEMORY`;

/** Prisma wants limits. A season reset may take as long as it needs. */
const DAY_MS = 24 * 3_600_000;
const ON_WRITER = { isolationLevel: 'Serializable', timeout: DAY_MS, maxWait: DAY_MS } as const;

interface Client {
  read: Prisma.TransactionClient;
  /** One at a time. */
  transact<Result>(work: (tx: Prisma.TransactionClient) => Promise<Result>): Promise<Result>;
  writer: Writer;
  disconnect(): Promise<void>;
}

function optionsFor(file: string, readonly: boolean): DriverOptions {
  return [
    { url: `file:${file}`, readonly, fileMustExist: true, timeout: BUSY_TIMEOUT_MS },
    { timestampFormat: 'unixepoch-ms' },
  ];
}

/** Unless `usePhantomQuery` is set, Prisma ends it with a COMMIT or a ROLLBACK of its own. */
function transactionOn(driver: Driver, options: Transaction['options']): Transaction {
  return {
    ...ADAPTER_NAMES,
    options,
    queryRaw: (query) => driver.queryRaw(query),
    executeRaw: (query) => driver.executeRaw(query),
    commit: async () => undefined,
    rollback: async () => undefined,
  };
}

/**
 * Prisma's adapter has one connection, so a plain write that overlaps a transaction would join it
 * and be rolled back with it. Hence two: a read-only one, and a writer that only `transact` reaches.
 */
export function createClient(file: string): Client {
  const writer = new Writer(optionsFor(file, false));
  let reader: SqlDriverAdapter;
  let readCount = 0;

  async function connect(): Promise<SqlDriverAdapter> {
    reader = await new PrismaBetterSqlite3(...optionsFor(file, true)).connect();
    await reader.executeScript(READER_PRAGMAS);
    // Prisma starts some by itself, without a level. Those are inside `atOneMoment` already.
    reader.startTransaction = async (level) =>
      level
        ? transactionOn(await writer.begin(), { usePhantomQuery: false })
        : transactionOn(reader, { usePhantomQuery: true });
    return reader;
  }

  // The default error format quotes source code and arguments, which may hold secrets.
  const prisma = new PrismaClient({
    adapter: { ...ADAPTER_NAMES, connect },
    errorFormat: 'minimal',
  });

  /** Prisma reads each relation with a statement of its own, and no commit may fall between them. */
  async function atOneMoment<Result>(read: () => Promise<Result>): Promise<Result> {
    await prisma.$connect();
    try {
      if (readCount++ === 0) await reader.executeScript('BEGIN');
      return await read();
    } finally {
      if (--readCount === 0) await reader.executeScript('COMMIT');
    }
  }

  return {
    read: prisma.$extends({
      query: {
        $allModels: { $allOperations: ({ args, query }) => atOneMoment(() => query(args)) },
      },
    }) as unknown as Prisma.TransactionClient,
    transact: (work) => prisma.$transaction(work, ON_WRITER),
    writer,
    disconnect: () => prisma.$disconnect(),
  };
}
