import type { Context } from '#core/context';
import { pageWindow, type Paging } from '#core/model/paging';
import type { Delivery } from './model/sync';

/** Oldest first. Each is offered until it is acknowledged. */
export async function listDeliveries({ db }: Context, paging: Paging): Promise<Delivery[]> {
  const deliveries = await db.read.delivery.findMany({
    include: { user: { select: { externalId: true } } },
    orderBy: [{ createdAt: 'asc' }, { id: 'asc' }],
    ...pageWindow(paging),
  });
  return deliveries.map(({ user, createdAt, ...delivery }) => ({
    ...delivery,
    ...user,
    createdAt: createdAt.toISOString(),
  }));
}

/** Resolves to how many of them were still waiting. */
export async function acknowledgeDeliveries({ db }: Context, ids: string[]): Promise<number> {
  const { count } = await db.write((tx) => tx.delivery.deleteMany({ where: { id: { in: ids } } }));
  return count;
}
