import { expect, test } from 'vitest';
import { textOf } from '#demo/discord/text';
import { startBotWorld } from '#tests/support/bot';
import { OLD_PASSWORD } from '#tests/support/import';
import { runStarport } from '#tests/support/process';
import { createEmulator } from './emulator';

const world = await startBotWorld();

async function board() {
  const { message } = await world.discord.slash('leaderboard', { board: 'experience' });
  return textOf(message!);
}

test('a pilot logs in with the old password, and a total changed in the emulator reaches /leaderboard', async () => {
  const emulator = await createEmulator();
  const importNow = () =>
    runStarport(['import', emulator.url], { DATA_DIR: world.ctx.settings.dataDir });
  const logIn = () =>
    world.anonymous.post('/auth/login', { username: 'login1', password: OLD_PASSWORD });
  await emulator.account(1, 'Vega', { data: '{"experience":1000}' });
  await emulator.account(2, 'Rigel', { data: '{"experience":2000}' });

  await importNow();
  await world.rank();
  expect(await board()).toMatch(/Rigel.*2,000\n.*Vega.*1,000/);
  expect((await logIn()).body.user.username).toBe('Vega');

  await emulator.query(
    "UPDATE player_accounts SET data = JSON_SET(data, '$.experience', 3746274089) WHERE userId = 1",
  );
  await importNow();
  expect(await board()).not.toContain('3,746,274,089');

  await world.rank();
  expect(await board()).toMatch(/Vega.*3,746,274,089\n.*Rigel/);
  expect((await logIn()).status).toBe(200);
});
