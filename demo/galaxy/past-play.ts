import type { Context } from '#core/kernel/context';
import { after, DAY_MS } from '#core/kernel/model/time';
import { takeRanking } from '#core/progress/ranking/take-ranking';
import { storeTotals } from '#core/progress/totals/store-totals';
import { totalsAt } from './career';
import { backdated, writeForAll, type Galaxy } from './galaxy';
import { writePastDays } from './past-days';
import type { DemoPilot } from './pilots';

function yesterdayOf({ began }: Galaxy): Date {
  return after(began, -DAY_MS);
}

function storeTotalsAt(ctx: Context, time: Date, pilots: DemoPilot[]): Promise<void> {
  return writeForAll(
    ctx,
    pilots,
    ({ userId, career }) => ({ userId, ...totalsAt(career, time) }),
    (tx, updates) => storeTotals(tx, time, updates),
  );
}

export async function playUntilYesterday(galaxy: Galaxy): Promise<void> {
  const { ctx, admin, pilots } = galaxy;
  await writePastDays(galaxy, yesterdayOf(galaxy));
  await storeTotalsAt(ctx, yesterdayOf(galaxy), [admin, ...pilots]);
}

/** So that the first post in Discord has movement and promotions to show. */
export function rankYesterday(galaxy: Galaxy): Promise<unknown> {
  return takeRanking(backdated(galaxy.ctx, yesterdayOf(galaxy)));
}

export function playUntilNow(galaxy: Galaxy): Promise<void> {
  const { ctx, began, admin, pilots } = galaxy;
  const active = [admin, ...pilots].filter(
    ({ career: { retiredAt } }) => !retiredAt || retiredAt > yesterdayOf(galaxy),
  );
  return storeTotalsAt(ctx, began, active);
}
