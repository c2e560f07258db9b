import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { onTestFinished } from 'vitest';
import type { Context } from '#core/kernel/context';
import { emptyDir } from './data-dir';
import { waitUntil } from './wait';

/** Resolves to a function that puts the database back as it is now. */
export async function keepState({ ctx }: { ctx: Context }) {
  const file = join(emptyDir(), 'kept.db');
  await ctx.db.sql.backup(file);
  const kept = new Sqlite(file);
  onTestFinished(() => void kept.close());
  // While a write holds the lock, the driver copies nothing and reports no fault.
  const isPutBack = async () => (await kept.backup(ctx.db.file)).totalPages > 0;
  return () => waitUntil(isPutBack, () => 'The database stays locked.');
}
