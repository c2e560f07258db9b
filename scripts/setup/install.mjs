import { existsSync, readFileSync } from 'node:fs';
import { fromRoot, run, step } from './run.mjs';

/** @param {string} path */
const readPackages = (path) => JSON.parse(readFileSync(fromRoot(path), 'utf8')).packages;

/** Compares the lockfile with npm's own record of what it has put in node_modules. */
function isInstalled() {
  if (!existsSync(fromRoot('node_modules/.package-lock.json'))) return false;
  const installed = readPackages('node_modules/.package-lock.json');
  return Object.entries(readPackages('package-lock.json')).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
}

/** The SQLite driver is native code, which has to be built for the Node.js version in use. */
async function driverLoads() {
  try {
    const { default: Sqlite } = await import('better-sqlite3');
    new Sqlite(':memory:').close();
    return true;
  } catch {
    return false;
  }
}

function requireSupportedNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if ((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22) return;
  throw new Error(`Starport needs Node.js 20.19, 22.12 or later. This is ${process.version}.`);
}

export async function ensureInstalled() {
  requireSupportedNode();
  if (!isInstalled()) {
    await step('Installing packages', () =>
      run('npm', [
        'ci',
        '--include=dev',
        '--ignore-scripts',
        '--no-audit',
        '--no-fund',
        '--loglevel=error',
      ]),
    );
  }
  if (!(await driverLoads())) {
    await step('Preparing the SQLite driver (up to two minutes if it has to be compiled)', () =>
      run('npm', ['rebuild', 'better-sqlite3', '--loglevel=error'], {
        env: { JOBS: 'max', ...process.env },
      }),
    );
  }
}
