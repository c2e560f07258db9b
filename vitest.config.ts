import { availableParallelism } from 'node:os';
import { defineConfig, type Plugin } from 'vitest/config';

const BUILT = JSON.stringify(new URL('dist/server/main.js', import.meta.url).href);

/**
 * The tests give workers hundreds of jobs. So each worker is the built one, which need not compile
 * its source, and waits for its next job.
 */
const builtWorkers: Plugin = {
  name: 'built-workers',
  enforce: 'pre',
  transform: {
    filter: { id: { exclude: '**/tests/**' }, code: 'defineWorker<' },
    handler: (code) =>
      code
        .replaceAll(/(?<=defineWorker<.+>\(\s*)import\.meta\.url/g, BUILT)
        .replace(/idleMs: 0\b,?/, ''),
  },
};

export default defineConfig({
  plugins: [builtWorkers],
  test: {
    include: ['tests/**/*.test.ts'],
    globalSetup: 'tests/support/global-setup.ts',
    // Loading the source takes longer than most files' tests, so files share a process.
    isolate: false,
    // Tests also wait, for the disk and for other processes.
    maxWorkers: availableParallelism() + 1,
    // Most tests build a server and throw it away. Given room, that garbage is never copied.
    execArgv: ['--max-semi-space-size=64'],
    // Generous, because no test is about speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
