import { inBatches } from '#core/kernel/model/pauses';
import { after, DAY_MS } from '#core/kernel/model/time';
import { takeRanking } from '#core/progress/ranking/take-ranking';
import { MAX_PILOTS_PER_REPORT } from '#core/progress/totals/model/progress';
import { reportProgress } from '#core/progress/totals/report-progress';
import { totalsAt } from './career';
import { backdated, type Galaxy } from './galaxy';
import { writePastDays } from './past-days';
import type { DemoPilot } from './pilots';
import { DEMO_SEASON } from './seasons';

async function reportAt({ ctx }: Galaxy, time: Date, reported: DemoPilot[]): Promise<void> {
  const then = backdated(ctx, time);
  for (const batch of inBatches(reported, MAX_PILOTS_PER_REPORT)) {
    const rows = batch.map(({ userId, career }) => ({ userId, ...totalsAt(career, time) }));
    await reportProgress(then, { at: time.toISOString(), season: DEMO_SEASON, pilots: rows });
  }
}

/** It ranks yesterday, so that the first post in Discord has movement and promotions to show. */
export async function playUntilNow(galaxy: Galaxy): Promise<void> {
  const now = galaxy.ctx.clock.now();
  const yesterday = after(now, -DAY_MS);
  await writePastDays(galaxy, yesterday);
  const everyone = [galaxy.admin, ...galaxy.pilots];
  const active = everyone.filter(
    ({ career: { retiredAt } }) => !retiredAt || retiredAt > yesterday,
  );
  await reportAt(galaxy, yesterday, everyone);
  await takeRanking(backdated(galaxy.ctx, yesterday));
  await reportAt(galaxy, now, active);
}
