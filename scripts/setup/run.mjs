// The files in this folder run before anything is installed, so they are plain JavaScript.
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** @param {string[]} segments */
export const fromRoot = (...segments) => join(ROOT, ...segments);

/** Progress goes to stderr, so that a command's own output stays clean. @param {string} line */
export const say = (line) => process.stderr.write(`${line}\n`);

/** Ends the script with one clear line. @param {unknown} error */
export function fail(error) {
  say(error instanceof Error ? error.message : String(error));
  process.exit(1);
}

/**
 * Runs a program in the checkout and rejects unless it succeeds.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<void>}
 */
export function run(command, args, options = {}) {
  return new Promise((resolve, reject) => {
    // On Windows npm is a batch file, which only a shell can start.
    const shell = command === 'npm' && process.platform === 'win32';
    const child = spawn(command, args, { cwd: ROOT, stdio: 'inherit', shell, ...options });
    const stop = () => child.kill();
    process.once('SIGTERM', stop);
    child.on('error', reject).on('exit', (code) => {
      process.off('SIGTERM', stop);
      if (code === 0) resolve();
      else reject(new Error(`Failed: ${[command, ...args].join(' ')}`));
    });
  });
}

/**
 * Runs the executable script of an installed package.
 * @param {string} script its path under node_modules
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 */
export function runTool(script, args, options) {
  return run(process.execPath, [fromRoot('node_modules', script), ...args], options);
}

/**
 * Announces a slow step, and keeps showing signs of life while it runs.
 * @param {string} title
 * @param {() => Promise<void>} work
 */
export async function step(title, work) {
  const startedMs = Date.now();
  const elapsed = () => `${Math.round((Date.now() - startedMs) / 1000)} s`;
  say(`${title}...`);
  const pulse = setInterval(() => say(`  still working (${elapsed()})`), 10_000);
  try {
    await work();
  } finally {
    clearInterval(pulse);
  }
  say(`  done in ${elapsed()}`);
}
