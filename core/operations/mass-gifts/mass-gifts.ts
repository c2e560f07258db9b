import type { Reader } from '#prisma/database';
import type { MassGift as GiftRow } from '#prisma/generated/client';
import { authorize, type Actor } from '#core/identity/accounts/access';
import { administer } from '#core/identity/audit/administer';
import type { Context, Write } from '#core/kernel/context';
import type { FactOf } from '#core/kernel/facts';
import { newId } from '#core/kernel/ids';
import { pageWindow, type Paging } from '#core/kernel/model/paging';
import { mapWithPauses } from '#core/kernel/model/pauses';
import { conflict, notFound } from '#core/kernel/refusal';
import { checkItemKey } from '#core/progress/gifts/check-item-key';
import { resolveAudience } from './audience';
import { writeNextBatch } from './batches';
import type { MassGift, MassGiftOrder, MassGiftPage } from './model/schemas';

function stateOf({ cancelledAt, isUnderWay }: GiftRow): MassGift['state'] {
  if (cancelledAt) return isUnderWay ? 'cancelling' : 'cancelled';
  return isUnderWay ? 'sending' : 'sent';
}

async function describe(reader: Reader, row: GiftRow): Promise<MassGift> {
  const { id, itemKey, amount, audience, pilotCount, sent, delivered, createdAt } = row;
  return {
    _id: id,
    itemKey,
    amount,
    audience,
    state: stateOf(row),
    pilotCount,
    sent,
    delivered,
    waiting: await reader.delivery.count({ where: { massGiftId: id } }),
    createdAt: createdAt.toISOString(),
  };
}

export async function listMassGifts(
  ctx: Context,
  actor: Actor,
  paging: Paging,
): Promise<MassGiftPage> {
  await authorize(ctx, actor, 'pilots.give');
  const { read } = ctx.db;
  const rows = await read.massGift.findMany({
    orderBy: [{ createdAt: 'desc' }, { id: 'asc' }],
    ...pageWindow(paging),
  });
  return {
    gifts: await mapWithPauses(rows, (row) => describe(read, row)),
    total: await read.massGift.count(),
  };
}

/** Sends the first batch. `continueMassGifts` sends the rest. */
export function sendMassGift(
  ctx: Context,
  actor: Actor,
  { audience, ...item }: MassGiftOrder,
): Promise<MassGift> {
  return administer(ctx, actor, 'pilots.give', async (write) => {
    const { tx, now, audit } = write;
    checkItemKey(ctx.settings, item.itemKey);
    const target = await resolveAudience(tx, now, audience);
    if (target.pilotCount === 0) throw conflict('gift-for-nobody', 'No pilot would get this gift.');

    const gift = await tx.massGift.create({ data: { id: newId(), ...item, ...target } });
    await audit({
      action: 'gift.send',
      subject: gift.audience,
      after: { ...item, pilots: gift.pilotCount },
    });
    return describe(tx, await writeNextBatch(write, gift));
  });
}

/** From this write on, the game is offered no more of it. */
export function cancelMassGift(ctx: Context, actor: Actor, id: string): Promise<MassGift> {
  return administer(ctx, actor, 'pilots.give', async (write) => {
    const { tx, now, audit } = write;
    const gift = await tx.massGift.findUnique({ where: { id } });
    if (!gift) throw notFound('unknown-mass-gift', 'No gift has that id.');
    if (gift.cancelledAt) throw conflict('gift-cancelled', 'That gift has already been cancelled.');
    const unfetched = await tx.delivery.findFirst({ where: { massGiftId: id, isFetched: false } });
    if (!gift.isUnderWay && !unfetched)
      throw conflict('gift-delivered', 'The game has fetched all of that gift.');

    const { audience, itemKey, amount, delivered } = gift;
    await audit({
      action: 'gift.cancel',
      subject: audience,
      before: { itemKey, amount, delivered },
    });
    const cancelled = await tx.massGift.update({ where: { id }, data: { cancelledAt: now } });
    return describe(tx, await writeNextBatch(write, cancelled));
  });
}

/** A delivery also goes when its pilot is deleted or the season ends, so what is left cannot tell. */
export async function countDelivered(
  { tx }: Write,
  facts: FactOf<'mass-gift-delivered'>[],
): Promise<void> {
  for (const { massGiftId: id, count } of facts)
    await tx.massGift.update({ where: { id }, data: { delivered: { increment: count } } });
}
