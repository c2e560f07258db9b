import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import type { SchemaEngine } from '@prisma/schema-engine-wasm';
import * as bindings from '@prisma/schema-engine-wasm/schema_engine_bg';
import type { Migration } from './migration-files';
import { packagePath } from './package-path';

// Prisma's own command line downloads a native engine, which fails on a closed network.
// This is the same engine, built for WebAssembly.

const NO_FILTERS = { externalTables: [], externalEnums: [] };

let instantiated = false;

function instantiate(): void {
  if (instantiated) return;
  const folder = dirname(createRequire(import.meta.url).resolve('@prisma/schema-engine-wasm'));
  const module = new WebAssembly.Module(readFileSync(join(folder, 'schema_engine_bg.wasm')));
  const { exports } = new WebAssembly.Instance(module, { './schema_engine_bg.js': bindings });
  bindings.__wbg_set_wasm(exports);
  exports.__wbindgen_start?.();
  instantiated = true;
}

function readSchema(): { path: string; content: string }[] {
  const folder = packagePath('prisma', 'schema');
  return readdirSync(folder).map((path) => ({
    path,
    content: readFileSync(join(folder, path), 'utf8'),
  }));
}

async function withEngine<Result>(
  file: string,
  work: (engine: SchemaEngine) => Promise<Result>,
): Promise<Result> {
  instantiate();
  const connections: { dispose(): Promise<void> }[] = [];

  class TrackedAdapter extends PrismaBetterSqlite3 {
    override async connect(): ReturnType<PrismaBetterSqlite3['connect']> {
      const connection = await super.connect();
      connections.push(connection);
      return connection;
    }
  }

  try {
    const engine = await bindings.SchemaEngine.new(
      { datamodels: readSchema().map(({ path, content }) => [path, content]) },
      () => undefined,
      bindMigrationAwareSqlAdapterFactory(new TrackedAdapter({ url: `file:${file}` })),
    );
    return await work(engine);
  } finally {
    // The engine keeps the file locked for as long as its connection is open.
    await Promise.all(connections.map((connection) => connection.dispose()));
  }
}

export async function applyMigrations(file: string, migrations: Migration[]): Promise<void> {
  await withEngine(file, (engine) =>
    engine.applyMigrations({
      filters: NO_FILTERS,
      migrationsList: {
        baseDir: packagePath('prisma', 'migrations'),
        lockfile: { path: 'migration_lock.toml', content: 'provider = "sqlite"' },
        shadowDbInitScript: '',
        migrationDirectories: migrations.map(({ name, sql }) => ({
          path: name,
          migrationFile: { path: 'migration.sql', content: { tag: 'ok', value: sql } },
        })),
      },
    }),
  );
}

/** The SQL that would take a database to the Prisma schema, or null when it is already there. */
export async function diffAgainstSchema(file: string): Promise<string | null> {
  const files = readSchema();
  const { exitCode, stdout } = await withEngine(file, (engine) =>
    engine.diff({
      from: { tag: 'schemaDatasource', files, configDir: '.' },
      to: { tag: 'schemaDatamodel', files },
      script: true,
      exitCode: true,
      filters: NO_FILTERS,
    }),
  );
  return exitCode === 0 ? null : stdout;
}
