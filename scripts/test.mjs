// Installs and builds what is missing, then runs every test.
import { createReadStream, mkdirSync, openSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { ensureBrowser } from './setup/browser.mjs';
import { ensureBuilt } from './setup/build.mjs';
import { ensureInstalled } from './setup/install.mjs';
import { fail, fromRoot, runTool, step } from './setup/run.mjs';

const BROWSER_LOG = fromRoot('node_modules/.cache/browser-tests.log');

/** Side by side, each runner fills the other's waits. The browser tests report last. */
async function runTests() {
  mkdirSync(dirname(BROWSER_LOG), { recursive: true });
  const [log, workers] = [openSync(BROWSER_LOG, 'w'), availableParallelism()];
  const vitest = runTool('vitest/vitest.mjs', ['run', `--maxWorkers=${workers}`]);
  const playwright = runTool('@playwright/test/cli.js', ['test', `--workers=${workers}`], {
    stdio: ['ignore', log, log],
  });
  const bothEnded = Promise.allSettled([vitest, playwright]);

  await Promise.allSettled([vitest]);
  await step(`Waiting for the browser tests, which write to ${BROWSER_LOG}`, () => bothEnded);
  await pipeline(createReadStream(BROWSER_LOG), process.stdout, { end: false });
  await Promise.all([vitest, playwright]);
}

await ensureInstalled().then(ensureBuilt).then(ensureBrowser).then(runTests).catch(fail);
