import { expect, test } from 'vitest';
import { HOUR_MS } from '#core/kernel/model/time';
import { queueRewardsIfChanged } from '#core/links/emulator/to-game/rewards';
import { startLinked } from './link';

test("mobs keep the game's rewards until an admin or an event changes them, and never pass 2^31 - 1", async () => {
  const { game, world, boss } = await startLinked();
  async function rewards() {
    await queueRewardsIfChanged(world.ctx);
    await world.send();
    const rows = await game.rows('SELECT shipID, reward FROM server_ships');
    return Object.fromEntries(rows.map(({ shipID, reward }) => [shipID, JSON.parse(reward)]));
  }
  const stock = await rewards();
  await world.poll();
  expect(await rewards()).toEqual(stock);

  const { mobs } = (await boss.get('/admin/emulator/catalogue')).body.data;
  const idOf = async (name: string) =>
    (await world.db.mobTemplate.findFirstOrThrow({ where: { name } })).id;
  expect(mobs).toEqual([
    { shipId: 29, name: '..::{ Boss Kristallin }::..', mobId: await idOf('Boss Kristallin') },
    { shipId: 79, name: '-=[ Kristallon ]=-', mobId: await idOf('Kristallon') },
    { shipId: 85, name: '-=[ StreuneR ]=-', mobId: await idOf('StreuneR') },
    { shipId: 900, name: 'Own Invention', mobId: null },
  ]);

  const edited = { experience: 2_000_000_000, honor: 5, credits: 0, uridium: 1 };
  await boss.put(`/admin/mob-templates/${mobs[1].mobId}`, edited);
  await boss.post('/admin/events', {
    title: 'Double',
    startsAt: '2026-03-10T13:00:00Z',
    endsAt: '2026-03-10T14:00:00Z',
    rewardMultiplier: 2,
  });
  const plain = {
    ...stock,
    79: { Experience: 2_000_000_000, Honor: 5, Credits: 0, Uridium: 1, Own: 1 },
  };
  expect(await rewards()).toEqual(plain);
  world.clock.advance(HOUR_MS);
  expect(await rewards()).toMatchObject({
    10: stock[10],
    29: { Credits: 400 },
    79: { Experience: 2 ** 31 - 1, Honor: 10 },
  });
  world.clock.advance(HOUR_MS);
  expect(await rewards()).toEqual(plain);
});
