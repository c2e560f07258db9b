import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import type { Context } from '#core/kernel/context';
import { emptyDir } from './data-dir';
import { waitUntil } from './wait';

/** Replaces all that a database holds, also while it is open. */
export async function copyDatabase(from: string, to: string) {
  const source = new Sqlite(from);
  // While a write holds the lock, the driver copies nothing and reports no fault.
  const isCopied = async () => (await source.backup(to)).totalPages > 0;
  await waitUntil(isCopied, () => 'The database stays locked.').finally(() => source.close());
}

/** Resolves to a function that puts the database back as it is now. */
export async function keepState({ ctx }: { ctx: Context }) {
  const file = join(emptyDir(), 'kept.db');
  await ctx.db.sql.backup(file);
  return () => copyDatabase(file, ctx.db.file);
}
