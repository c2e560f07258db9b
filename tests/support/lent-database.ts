// A new Prisma client reads the schema and compiles each query, which takes longer than most tests.
// So tests take turns with open databases, and each finds its own as new.
import { readdirSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { inject } from 'vitest';
import { openDatabase, type Database } from '#prisma/database';
import { databaseFile } from '#core/kernel/data-files';
import { newDataDir } from './data-dir';
import { copyDatabase } from './keep-state';

const spares: Database[] = [];

async function renew(db: Database) {
  const dataDir = dirname(db.file);
  for (const name of readdirSync(dataDir))
    if (!name.startsWith(basename(db.file))) rmSync(join(dataDir, name), { recursive: true });
  await copyDatabase(inject('templateFile'), db.file);
  return db;
}

/** A migrated and seeded database, alone in its folder. One that the test has closed is not lent again. */
export async function borrowDatabase() {
  const spare = spares.pop();
  const own = spare ? await renew(spare) : openDatabase(databaseFile(newDataDir()));
  let lastWrite: Promise<unknown> | undefined;
  let isLent = true;

  const db: Database = {
    ...own,
    write: (work) =>
      isLent ? (lastWrite = own.write(work)) : Promise.reject(new Error('The test is over.')),
  };
  async function giveBack() {
    if (!isLent) return;
    isLent = false;
    await Promise.allSettled([lastWrite]);
    if (own.sql.open) spares.push(own);
  }
  return { db, giveBack };
}
