import type { Transaction } from '#prisma/database';
import { newId } from '#core/ids';

/** The game owns inventories and balances, so a reward waits here until the game has handed it over. */
export async function queueDelivery(
  tx: Transaction,
  now: Date,
  { userId, itemKey, amount }: { userId: string; itemKey: string; amount: number },
): Promise<void> {
  await tx.delivery.create({ data: { id: newId(), userId, itemKey, amount, createdAt: now } });
}
