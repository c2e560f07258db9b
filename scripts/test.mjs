// Installs and builds what is missing, then runs every test.
import { ensureBrowser } from './setup/browser.mjs';
import { ensureBuilt } from './setup/build.mjs';
import { ensureInstalled } from './setup/install.mjs';
import { fail, runTool } from './setup/run.mjs';

try {
  await ensureInstalled();
  await ensureBuilt();
  await ensureBrowser();
  await runTool('vitest/vitest.mjs', ['run']);
  await runTool('@playwright/test/cli.js', ['test']);
} catch (error) {
  fail(error);
}
