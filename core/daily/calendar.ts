import { authorize, type Actor } from '#core/accounts/access';
import type { Context } from '#core/context';
import { after, DAY_MS, startOfUtcDay } from '#core/model/time';
import { listImages } from '#core/site/list-images';
import { itemImage } from '#core/site/model/images';
import { currentCycle, stateOf } from './cycle';
import type { Calendar, DailyReward } from './model/calendar';

async function readRewards({ db, settings }: Context): Promise<DailyReward[]> {
  const rewards = await db.read.dailyReward.findMany({ orderBy: { day: 'asc' } });
  const images = await listImages(settings, 'items');
  return rewards.map((reward) => ({
    ...reward,
    image: images.find((path) => path === itemImage(reward.itemKey)) ?? null,
  }));
}

export async function listRewards(ctx: Context, actor: Actor): Promise<DailyReward[]> {
  await authorize(ctx, actor, 'admin');
  return readRewards(ctx);
}

export async function readCalendar(ctx: Context, actor: Actor): Promise<Calendar> {
  await authorize(ctx, actor, 'pilot');
  const now = ctx.clock.now();
  const cycle = await currentCycle(ctx.db.read, actor.userId, now);
  const rewards = await readRewards(ctx);
  return {
    days: rewards.map((reward) => ({ ...reward, state: stateOf(reward.day, cycle) })),
    today: cycle.today,
    canClaim: stateOf(cycle.today, cycle) === 'today',
    nextDayAt: after(startOfUtcDay(now), DAY_MS).toISOString(),
  };
}
