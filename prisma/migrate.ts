import { existsSync, renameSync, rmSync } from 'node:fs';
import { readMigrations, type Migration } from './migration-files';
import { withSqlite } from './sqlite';

export interface MigrationStatus {
  /** Migrations of this release that the database lacks. */
  pending: string[];
  /** Migrations in the database that this release does not know: a newer one wrote it. */
  unknown: string[];
}

export function readMigrationStatus(file: string): MigrationStatus {
  const known = readMigrations().map(({ name }) => name);
  const applied = existsSync(file) ? readAppliedMigrations(file) : [];
  return {
    pending: known.filter((name) => !applied.includes(name)),
    unknown: applied.filter((name) => !known.includes(name)),
  };
}

function readAppliedMigrations(file: string): string[] {
  return withSqlite(file, { readonly: true }, (connection) =>
    connection
      .prepare<[], string>(
        'SELECT migration_name FROM _prisma_migrations WHERE finished_at NOT NULL',
      )
      .pluck()
      .all(),
  );
}

/** Creates the database file, or brings it up to date. */
export async function migrate(
  file: string,
  migrations: Migration[] = readMigrations(),
): Promise<void> {
  // The engine takes a while to load, and most starts have no use for it.
  const { applyMigrations } = await import('./schema-engine');
  if (existsSync(file)) return applyMigrations(file, migrations);

  // Built aside, so that a crash leaves no half-made database behind.
  const draft = `${file}.new`;
  rmSync(draft, { force: true });
  await applyMigrations(draft, migrations);
  // Without WAL, readers and the writer block each other. The mode is stored in the file.
  withSqlite(draft, {}, (connection) => connection.pragma('journal_mode = WAL'));
  renameSync(draft, file);
}
