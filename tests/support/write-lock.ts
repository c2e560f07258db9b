import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';

const HOLDER = `
  const database = new (require('better-sqlite3'))(process.argv[1]);
  database.exec('BEGIN IMMEDIATE');
  process.stdout.write('locked');
  process.stdin.on('end', () => database.close()).resume();`;

/** Has another process take the write lock. Returns what lets it go. */
export async function holdWriteLock(file: string) {
  const holder = spawn(process.execPath, ['-e', HOLDER, file], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const gone = once(holder, 'exit');
  const release = async () => {
    holder.stdin.end();
    await gone;
  };
  onTestFinished(release);
  await once(holder.stdout, 'data');
  return release;
}
