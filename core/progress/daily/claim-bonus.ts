import { writeAs, type Actor } from '#core/identity/accounts/access';
import type { Context } from '#core/kernel/context';
import { derivedId } from '#core/kernel/ids';
import { msg, type Message } from '#core/kernel/model/message';
import { startOfUtcDay } from '#core/kernel/model/time';
import { conflict } from '#core/kernel/refusal';
import { currentSeason } from '#core/kernel/season';
import type { Settings } from '#core/kernel/settings';
import { canDeliver, queueDeliveries } from '#core/progress/deliveries/deliveries';
import { currentCycle, stateOf } from './cycle';
import { rewardMessage } from './model/reward';

function receipt(settings: Settings, itemKey: string, reward: Message): Message {
  if (!canDeliver(settings, itemKey)) {
    return msg(
      'bonus-not-in-game',
      'Claimed {reward}, but the game cannot take this item, so it will not reach your ship. Please tell the staff.',
      { reward },
    );
  }
  return settings.emulator
    ? msg('bonus-at-next-play', 'Claimed {reward}. You get it when you next press Play Now.', {
        reward,
      })
    : msg('bonus-on-its-way', 'Claimed {reward}. It is on its way to your ship.', { reward });
}

/** Resolves to a message that tells the pilot what they got. */
export function claimBonus(ctx: Context, actor: Actor): Promise<Message> {
  return writeAs(ctx, actor, 'pilot', async ({ tx, now }, { id: userId }) => {
    const cycle = await currentCycle(tx, userId, now);
    if (stateOf(cycle.today, cycle) === 'claimed') {
      throw conflict(
        'bonus-claimed',
        "You have already claimed today's bonus. The next one comes at 00:00 UTC.",
      );
    }

    // Earlier cycles decide nothing any more, so a pilot never has more than 25 rows.
    await tx.dailyClaim.deleteMany({ where: { userId, date: { lt: cycle.start } } });
    const date = startOfUtcDay(now);
    await tx.dailyClaim.create({ data: { userId, date, cycleStart: cycle.start } });
    const reward = await tx.dailyReward.findUniqueOrThrow({ where: { day: cycle.today } });
    const season = await currentSeason(tx);
    const deliveryId = derivedId('daily', userId, season.number, date.getTime());
    await queueDeliveries(tx, now, [
      { deliveryId, userId, itemKey: reward.itemKey, amount: reward.quantity },
    ]);
    return receipt(ctx.settings, reward.itemKey, rewardMessage(reward));
  });
}
