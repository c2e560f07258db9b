import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { openDatabase } from '#prisma/database';
import { migrate, readMigrationStatus } from '#prisma/migrate';
import { seed } from '#prisma/seed/index';
import { systemClock, type Clock } from '#core/clock';
import { closeContext, createContext, type Context } from '#core/context';
import { createLogger, type Logger } from '#core/log';
import { conflict } from '#core/refusal';
import { readSettings, type Settings } from '#core/settings/settings';
import { readEnvironment } from './environment';

/** Opens the database in `DATA_DIR`, first creating, migrating and seeding it as needed. */
export async function openContext(
  settings: Settings,
  clock: Clock = systemClock,
  log: Logger = createLogger(settings.logLevel, process.stderr),
): Promise<Context> {
  mkdirSync(settings.dataDir, { recursive: true, mode: 0o700 });
  const file = join(settings.dataDir, 'starport.db');

  const { pending, unknown } = readMigrationStatus(file);
  if (unknown.length > 0)
    throw conflict(`${file} was written by a newer release of Starport. Upgrade to open it.`);
  if (pending.length > 0) await migrate(file);

  const db = openDatabase(file);
  await seed(db);
  return createContext({ db, clock, settings, log });
}

/** For a command that does one thing and ends. */
export async function withContext<Result>(
  work: (ctx: Context) => Promise<Result>,
): Promise<Result> {
  const ctx = await openContext(readSettings(readEnvironment()));
  try {
    return await work(ctx);
  } finally {
    await closeContext(ctx);
  }
}
