import type { Context } from '#core/kernel/context';
import { insertRows, type Row } from '#core/kernel/insert-rows';
import { after, DAY_MS, msBetween, startOfUtcDay } from '#core/kernel/model/time';
import { rankInCompany } from '#core/progress/ranking/model/company-rank';
import { figuresOf, RANKED_TOTALS, rankPointsOf } from '#core/progress/ranking/model/rank-points';
import { storeDays, type PilotDay } from '#core/progress/ranking/record-history';
import { totalsAt } from './career';
import { writeForAll, type Galaxy } from './galaxy';
import type { DemoPilot } from './pilots';

const DAY_COUNT = 29;

/** In a larger galaxy only the best, and those in Discord, get a past: nobody looks at the rest. */
const MAX_PILOTS_WITH_PAST = 2000;
/** The rest only push those down the past boards, and a sample of this size does that for them all. */
const SAMPLE_SIZE = 4000;

interface Place {
  pilot: DemoPilot;
  position: number;
  rank: number;
  rankPoints: number;
}

/** The pilots who had registered by `time`, most points first. */
function byPointsAt(pilots: DemoPilot[], time: Date): Pick<Place, 'pilot' | 'rankPoints'>[] {
  return pilots
    .filter(({ career }) => career.startedAt < time)
    .map((pilot) => {
      const days = Math.floor(msBetween(pilot.career.startedAt, time) / DAY_MS);
      return { pilot, rankPoints: rankPointsOf(figuresOf(totalsAt(pilot.career, time), days)) };
    })
    .sort((one, other) => other.rankPoints - one.rankPoints);
}

/** The points board as a ranking at `time` would have had it. Each pilot takes up `seatsOf` positions. */
function boardAt(pilots: DemoPilot[], seatsOf: (pilot: DemoPilot) => number, time: Date): Place[] {
  const companySizes = new Map<number, number>();
  let position = 0;
  return byPointsAt(pilots, time)
    .map(({ pilot, rankPoints }) => {
      const inCompany = (companySizes.get(pilot.companyId) ?? 0) + seatsOf(pilot);
      companySizes.set(pilot.companyId, inCompany);
      position += seatsOf(pilot);
      return { pilot, rankPoints, position, inCompany };
    })
    .map(({ pilot, rankPoints, position: own, inCompany }) => {
      const rank = rankInCompany(inCompany, companySizes.get(pilot.companyId) ?? inCompany);
      return { pilot, rankPoints, position: own, rank };
    });
}

/** What pilots had earned by `time` is no gain, as if they had been imported on the next day. */
function setStartingPoints(ctx: Context, pilots: DemoPilot[], time: Date): Promise<void> {
  const day = startOfUtcDay(time);
  return writeForAll(
    ctx,
    pilots.filter(({ career }) => career.startedAt < time),
    ({ userId, career }) => {
      const totals = totalsAt(career, time);
      const row: Row = { userId, day };
      for (const key of RANKED_TOTALS) row[key] = totals[key];
      return row;
    },
    (tx, rows) => insertRows(tx, 'StartingPoint', rows),
  );
}

/** Fills in the history before `end`. Taking a real ranking for each day would take too long. */
export async function writePastDays({ ctx, pilots }: Galaxy, end: Date): Promise<void> {
  const withPast = new Set([
    ...byPointsAt(pilots, end)
      .slice(0, MAX_PILOTS_WITH_PAST)
      .map(({ pilot }) => pilot),
    ...pilots.filter(({ discordUser }) => discordUser),
  ]);
  const withoutPast = pilots.filter((pilot) => !withPast.has(pilot));
  await setStartingPoints(ctx, [...withPast], after(end, -DAY_COUNT * DAY_MS));
  await setStartingPoints(ctx, withoutPast, end);

  const step = Math.ceil(withoutPast.length / SAMPLE_SIZE);
  const onBoard = [...withPast, ...withoutPast.filter((_, index) => index % step === 0)];
  const seatsOf = (pilot: DemoPilot): number => (withPast.has(pilot) ? 1 : step);
  for (let daysAgo = DAY_COUNT; daysAgo > 0; daysAgo -= 1) {
    const time = after(end, -daysAgo * DAY_MS);
    const hasChanged = ({ career: { retiredAt } }: DemoPilot): boolean =>
      daysAgo === DAY_COUNT || !retiredAt || msBetween(retiredAt, time) < DAY_MS;
    const days = boardAt(onBoard, seatsOf, time)
      .filter(({ pilot }) => withPast.has(pilot) && hasChanged(pilot))
      .map(({ pilot: { userId, career }, position, rank, rankPoints }): PilotDay => ({
        userId,
        day: startOfUtcDay(time).getTime(),
        position,
        rank,
        rankPoints,
        ...totalsAt(career, time),
      }));
    await ctx.db.write((tx) => storeDays(tx, days));
  }
}
