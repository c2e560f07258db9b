import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { findBrowser } from './scripts/setup/browser.mjs';

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '*.spec.ts',
  forbidOnly: true,
  // Tests also wait, for the next frame and for other processes.
  workers: availableParallelism() + 1,
  reporter: 'list',
  // Generous, because no test is about speed.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 30_000,
    reducedMotion: 'reduce',
    // Recording a trace slows every test. `--trace on` does it for one that has failed.
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findBrowser() },
  },
});
