import { copyFileSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { inject } from 'vitest';

export function emptyDir() {
  return mkdtempSync(join(inject('scratchDir'), 'dir-'));
}

/** A `DATA_DIR` with a database that is migrated and seeded. */
export function newDataDir() {
  const dataDir = emptyDir();
  copyFileSync(inject('templateFile'), join(dataDir, 'starport.db'));
  return dataDir;
}
