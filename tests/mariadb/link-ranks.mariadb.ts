import { expect, test } from 'vitest';
import { startLinked } from './link';

test('a ranking writes ranks, points and positions, and only where they differ', async () => {
  const { game, world } = await startLinked(async (old) => {
    await old.account(1, 'Vega', { data: '{"experience":1000000}', rankId: 21 });
    await old.account(2, 'Rigel', { data: '{"experience":900000000}' });
  });
  // Only admins have rank 21. A moderator competes.
  await world.ctx.db.write((tx) =>
    tx.user.updateMany({ where: { username: 'Rigel' }, data: { role: 'moderator' } }),
  );
  await world.rank();
  await world.send();

  const { rankPoints } = (await (await world.logIn('Rigel')).get('/leaderboard/user-stats')).body;
  expect(
    await game.rows('SELECT pilotName, rankId, `rank`, rankPoints FROM player_accounts'),
  ).toMatchObject([
    { pilotName: 'Vega', rankId: 1, rank: 2 },
    { pilotName: 'Rigel', rankId: 20, rank: 1, rankPoints },
    { pilotName: 'Boss', rankId: 21, rank: 0, rankPoints: 0 },
  ]);

  game.relay.statements.length = 0;
  await world.rank();
  await world.send();
  expect(game.relay.writes()).toEqual([]);
});
