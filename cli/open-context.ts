import { existsSync } from 'node:fs';
import { openDatabase } from '#prisma/database';
import { migrate } from '#prisma/migrate';
import { seed } from '#prisma/seed/index';
import { systemClock, type Clock } from '#core/kernel/clock';
import { closeContext, createContext, type Context } from '#core/kernel/context';
import { databaseFile, refuseIfDiskFull } from '#core/kernel/data-files';
import { createLogger, type Logger } from '#core/kernel/log';
import { Refusal } from '#core/kernel/refusal';
import { refreshKeys } from '#core/kernel/refresh-keys';
import { readSettings, type Settings } from '#core/kernel/settings';
import { backUp } from '#core/operations/backups/back-up';
import { pendingMigrations } from '#core/operations/backups/inspect';
import { withWorkingCopies } from '#core/operations/backups/working-copies';
import { REACTIONS } from '#core/reactions';
import { lockDataDir } from './data-lock';
import { readEnvironment } from './environment';

async function upgrade(dataDir: string, clock: Clock, log: Logger): Promise<void> {
  const unlock = lockDataDir(
    dataDir,
    'Restart it, so that its database is upgraded to this release.',
  );
  try {
    if (existsSync(databaseFile(dataDir))) {
      log.info(
        { backup: await backUp(dataDir, 'before-migration', clock.now()) },
        'Upgrading the database',
      );
    }
    await migrate(databaseFile(dataDir));
  } finally {
    unlock();
  }
}

/** Opens the database in `DATA_DIR`, first creating, migrating and seeding it as needed. */
export async function openContext(
  settings: Settings,
  clock: Clock = systemClock,
  log: Logger = createLogger(settings.logLevel, process.stderr),
): Promise<Context> {
  const file = databaseFile(settings.dataDir);
  try {
    if (pendingMigrations(file).length > 0) await upgrade(settings.dataDir, clock, log);
    const db = openDatabase(file);
    await seed(db);
    await refreshKeys(db);
    return createContext({ db, clock, settings, log, reactions: REACTIONS });
  } catch (error) {
    if (!(error instanceof Refusal)) refuseIfDiskFull(settings.dataDir);
    throw error;
  }
}

/** For a command that does one thing and ends. It prints its own result, so it logs only trouble. */
export async function withContext<Result>(
  work: (ctx: Context) => Promise<Result>,
): Promise<Result> {
  const ctx = await openContext(readSettings({ LOG_LEVEL: 'warn', ...readEnvironment() }));
  try {
    // The command may be a dry run.
    return await withWorkingCopies(ctx.settings.dataDir, () => work(ctx));
  } finally {
    await closeContext(ctx);
  }
}
