import { driverOnThread } from './writer-thread';
import type { Driver, DriverOptions } from './writer.worker';

/** Holds what a report of 1,000 pilots changes, so that no page is written twice. */
const CACHE_KB = 12_000;
/** 160 MB. A commit that makes the write-ahead log longer moves it into the database. */
const MAX_LOG_PAGES = 40_000;

// Without `temp_store`, a statement that writes many rows copies each page that it changes to a file.
// Taking the lock at once keeps what the transaction reads current.
const BEGIN = `
  PRAGMA cache_size = -${CACHE_KB}; PRAGMA temp_store = MEMORY;
  PRAGMA synchronous = FULL; PRAGMA wal_autocheckpoint = ${MAX_LOG_PAGES};
  BEGIN IMMEDIATE`;

/** The one connection that writes. It opens when a transaction needs it. */
export class Writer {
  #driver: Driver | undefined;

  constructor(private readonly options: DriverOptions) {}

  async begin(): Promise<Driver> {
    const driver = (this.#driver ??= driverOnThread(this.options));
    await driver.executeScript(BEGIN);
    return driver;
  }

  async close(): Promise<void> {
    const driver = this.#driver;
    this.#driver = undefined;
    await driver?.dispose();
  }
}
