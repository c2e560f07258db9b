import type { Transaction } from '../database';
import catalogue from './mobs.json';

export async function seedMobs(tx: Transaction): Promise<void> {
  await tx.mobTemplate.createMany({
    data: catalogue.mobs.map(({ id, ...mob }) => ({
      ...mob,
      id: `mob-${id}`,
      gameId: id,
      rewardsSet: mob.experience !== undefined,
    })),
  });
}
