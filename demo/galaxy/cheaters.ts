import { notBanned } from '#core/identity/accounts/is-banned';
import { after, MINUTE_MS } from '#core/kernel/model/time';
import { noteAddress } from '#core/operations/flags/addresses';
import { reportKills } from '#core/progress/kills/report-kills';
import { reportProgress } from '#core/progress/totals/report-progress';
import { totalsAt } from './career';
import type { Galaxy } from './galaxy';
import type { DemoPilot } from './pilots';
import { DEMO_SEASON } from './seasons';

const WINDFALLS = [{ uridium: 48_000_000, credits: 2_100_000_000 }, { honor: 900_000 }];
const SPREES = [37, 16];
/** From the ranges that are set aside for examples. */
const HOUSEHOLDS = [
  { address: '203.0.113.7', size: 3 },
  { address: '2001:db8:5:1::', size: 2 },
];
const CAST_SIZE = 11;

/** Pilots who still fly, and whom no other part of the demo has given a role or a ban. */
async function findCast({ ctx, player, pilots }: Galaxy): Promise<DemoPilot[]> {
  const candidates = pilots
    .slice(0, 200)
    .filter((pilot) => pilot !== player && !pilot.career.retiredAt);
  const free = await ctx.db.read.user.findMany({
    where: {
      id: { in: candidates.map(({ userId }) => userId) },
      role: 'user',
      ...notBanned(ctx.clock.now()),
    },
    select: { id: true },
  });
  return candidates.filter(({ userId }) => free.some(({ id }) => id === userId)).slice(-CAST_SIZE);
}

/** Leaves the evidence that a game and a browser would, for the usual check to find. */
export async function plantCheaters(galaxy: Galaxy): Promise<void> {
  const { ctx } = galaxy;
  const now = ctx.clock.now();
  const cast = await findCast(galaxy);

  for (const [index, { userId, career }] of cast.splice(0, WINDFALLS.length).entries()) {
    career.windfall = { at: now, totals: WINDFALLS[index] ?? {} };
    const pilots = [{ userId, ...totalsAt(career, now) }];
    await reportProgress(ctx, { at: now.toISOString(), season: DEMO_SEASON, pilots });
  }

  for (const count of SPREES) {
    const [killer, victim] = cast.splice(0, 2).map(({ userId }) => ({ userId }));
    if (!killer || !victim) break;
    const kills = Array.from({ length: count }, (_, index) => ({
      id: `${killer.userId}-spree-${index}`,
      at: after(now, -(index + 5) * 2 * MINUTE_MS).toISOString(),
      killer,
      victim,
    }));
    await reportKills(ctx, { kills });
  }

  for (const { address, size } of HOUSEHOLDS)
    for (const { userId } of cast.splice(0, size)) noteAddress(ctx, userId, address);
}
