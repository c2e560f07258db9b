// Installs and builds what is missing, then runs every test.
import { mkdirSync, openSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { ensureBrowser } from './setup/browser.mjs';
import { ensureBuilt } from './setup/build.mjs';
import { ensureInstalled } from './setup/install.mjs';
import { fail, fromRoot, runTool, step } from './setup/run.mjs';

/** Side by side, each runner fills the other's waits. So the browser tests report last. */
async function runTests() {
  const workers = availableParallelism();
  const report = fromRoot('node_modules/.cache/browser-tests.log');
  mkdirSync(fromRoot('node_modules/.cache'), { recursive: true });
  const output = openSync(report, 'w');
  const runs = [
    runTool('vitest/vitest.mjs', ['run', `--maxWorkers=${workers}`]),
    runTool('@playwright/test/cli.js', ['test', `--workers=${workers}`], {
      stdio: ['ignore', output, output],
    }),
  ];
  const allEnded = Promise.allSettled(runs);

  await Promise.allSettled([runs[0]]);
  await step('Waiting for the browser tests', () => allEnded);
  process.stdout.write(readFileSync(report));
  await Promise.all(runs);
}

await ensureInstalled().then(ensureBuilt).then(ensureBrowser).then(runTests).catch(fail);
