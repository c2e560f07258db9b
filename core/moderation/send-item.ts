import type { Actor } from '#core/accounts/access';
import { requireAccount } from '#core/accounts/account';
import { administer } from '#core/audit/administer';
import type { Context } from '#core/context';
import { queueDelivery } from '#core/game/queue-delivery';
import type { Gift } from './model/forms';

export function sendItem(ctx: Context, actor: Actor, userId: string, gift: Gift): Promise<void> {
  return administer(ctx, actor, async (tx, audit) => {
    const account = await requireAccount(tx, userId);
    await queueDelivery(tx, ctx.clock.now(), { userId, ...gift });
    await audit({ action: 'pilot.send-item', subject: account, after: gift });
  });
}
