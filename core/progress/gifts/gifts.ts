import * as z from 'zod';
import { authorize, writeAs, type Actor } from '#core/identity/accounts/access';
import type { Context, Write } from '#core/kernel/context';
import type { FactOf } from '#core/kernel/facts';
import { DEFAULT_PAGE_SIZE } from '#core/kernel/model/paging';
import { DAY_MS } from '#core/kernel/model/time';
import { enqueueAll } from '#core/kernel/outbox/enqueue';
import type { MessageKind } from '#core/kernel/outbox/message';
import { queueDeliveries, type OwedItem } from '#core/progress/deliveries/deliveries';
import type { ReceivedGift } from './model/endpoints';

const giftNoticeSchema = z.object({ itemKey: z.string(), amount: z.number() });

/** A direct message to the pilot who is its subject. */
export const GIFT_NOTICE: MessageKind<z.infer<typeof giftNoticeSchema>> = {
  name: 'gift-notice',
  payload: giftNoticeSchema,
  lifetimeMs: 3 * DAY_MS,
};

/** Other writes get in after this many gifts. */
export const GIFTS_PER_WRITE = 100;

/**
 * Queues the items, and has the portal tell each pilot. It refuses nothing, so that what has been
 * promised gets paid: call `checkItemKey` when the promise is made. It sends no direct message
 * either, which only `item-given` does. Resolves to the ids, which a gift shares with its delivery.
 */
export async function giveItems({ tx, now }: Write, items: readonly OwedItem[]): Promise<string[]> {
  const ids = await queueDeliveries(tx, now, items);
  await tx.$executeRaw`
    INSERT INTO Gift (id, userId, itemKey, amount, createdAt)
    SELECT id, userId, itemKey, amount, createdAt FROM Delivery
    WHERE id IN (SELECT value FROM json_each(${JSON.stringify(ids)}))`;
  return ids;
}

export function queueGiftNotices({ tx, now }: Write, facts: FactOf<'item-given'>[]): Promise<void> {
  const intents = facts.map(({ userId, itemKey, amount }) => ({
    subject: userId,
    payload: { itemKey, amount },
  }));
  return enqueueAll(tx, now, GIFT_NOTICE, intents);
}

export async function listNewGifts(ctx: Context, actor: Actor): Promise<ReceivedGift[]> {
  const { id: userId } = await authorize(ctx, actor, 'verified');
  const gifts = await ctx.db.read.gift.findMany({
    where: { userId, seenAt: null },
    orderBy: { createdAt: 'asc' },
    take: DEFAULT_PAGE_SIZE,
  });
  return gifts.map(({ id, itemKey, amount }) => ({ _id: id, itemKey, amount }));
}

export async function markGiftsSeen(ctx: Context, actor: Actor, ids: string[]): Promise<void> {
  await writeAs(ctx, actor, 'verified', ({ tx, now }, { id: userId }) =>
    tx.gift.updateMany({ where: { id: { in: ids }, userId, seenAt: null }, data: { seenAt: now } }),
  );
}
