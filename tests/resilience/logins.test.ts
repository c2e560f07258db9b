import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { newDataDir } from '#tests/support/data-dir';
import { registration } from '#tests/support/forms';
import { startServer } from '#tests/support/server';

const LOGIN_COUNT = 200;

async function setUp() {
  const server = await startServer({ DATA_DIR: newDataDir() });
  const body = registration('Nova');
  await server.call('/auth/register', { body });
  const logIn = () => server.call('/auth/token', { body });
  return {
    ...server,
    token: (await logIn()).body.token,
    logInAtOnce: () => Array.from({ length: LOGIN_COUNT }, logIn),
  };
}

test('reads and files are served while 200 logins wait their turn', async () => {
  const { call, url, token, logInAtOnce } = await setUp();
  const statuses: number[] = [];
  const logins = logInAtOnce().map(async (login) => statuses.push((await login).status));
  await Promise.race(logins);

  expect((await call('/leaderboard/honor', { token })).status).toBe(200);
  expect(await (await fetch(`${url}/images/logo.svg`)).text()).toContain('<svg');
  expect(statuses.length).toBeLessThan(LOGIN_COUNT);

  await Promise.all(logins);
  expect(statuses).toEqual(Array(LOGIN_COUNT).fill(200));
});

// Only Linux tells the peak memory of another process.
test.runIf(process.platform === 'linux')(
  '200 logins at once stay under 400 MB, though each hash takes 19',
  async () => {
    const { pid, logInAtOnce } = await setUp();
    await Promise.all(logInAtOnce());
    const peakKb = Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]);
    expect(peakKb / 1024).toBeLessThan(400);
  },
);
