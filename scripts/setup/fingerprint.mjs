import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromRoot } from './run.mjs';

/** @param {string} path @returns {string[]} */
function listFiles(path) {
  if (!statSync(fromRoot(path)).isDirectory()) return [path];
  return readdirSync(fromRoot(path))
    .sort()
    .flatMap((name) => listFiles(join(path, name)));
}

/**
 * Does `work` unless it was already done for these exact inputs.
 * @param {{ stamp: string, inputs: string[] }} target
 * @param {() => Promise<void>} work
 */
export async function unlessFresh({ stamp, inputs }, work) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(listFiles))
    hash.update(file).update(readFileSync(fromRoot(file)));
  const fingerprint = hash.digest('hex');

  if (existsSync(fromRoot(stamp)) && readFileSync(fromRoot(stamp), 'utf8') === fingerprint) return;
  await work();
  writeFileSync(fromRoot(stamp), fingerprint);
}
