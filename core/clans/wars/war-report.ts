import type { WarSide } from '#prisma/generated/client';
import { authorizeMember } from '#core/clans/directory/membership';
import type { Actor } from '#core/identity/accounts/access';
import { notBanned } from '#core/identity/accounts/is-banned';
import { lookUpNames } from '#core/identity/accounts/look-up-names';
import type { Context } from '#core/kernel/context';
import { notFound } from '#core/kernel/refusal';
import { findWars } from './list-wars';
import type { WarKill, WarPilot, WarReport } from './model/schemas';

const BEST_PILOT_COUNT = 5;
const LATEST_KILL_COUNT = 10;

/** As on the boards, a banned pilot keeps their place and loses their name. */
function namesOf({ db, clock }: Context, userIds: string[]): Promise<(userId: string) => string> {
  return lookUpNames(db.read, userIds, notBanned(clock.now()));
}

/** Most kills first, and of equals the one who died least. */
async function findBestPilots(ctx: Context, warId: string, clanId: string): Promise<WarPilot[]> {
  const pilots = await ctx.db.read.warPilot.findMany({
    where: { warId, clanId, kills: { gt: 0 } },
    select: { userId: true, kills: true, deaths: true },
    orderBy: [{ kills: 'desc' }, { deaths: 'asc' }, { userId: 'asc' }],
    take: BEST_PILOT_COUNT,
  });
  const nameOf = await namesOf(
    ctx,
    pilots.map(({ userId }) => userId),
  );
  return pilots.map((pilot) => ({ ...pilot, username: nameOf(pilot.userId) }));
}

async function findLatestKills(ctx: Context, { warId, clanId }: WarSide): Promise<WarKill[]> {
  const kills = await ctx.db.read.warKill.findMany({
    where: { warId },
    orderBy: [{ at: 'desc' }, { id: 'desc' }],
    take: LATEST_KILL_COUNT,
  });
  const nameOf = await namesOf(
    ctx,
    kills.flatMap(({ killerId, victimId }) => [killerId, victimId]),
  );
  return kills.map(({ id, at, killerId, killerClanId, victimId, scored }) => ({
    _id: String(id),
    at: at.toISOString(),
    side: killerClanId === clanId ? 'us' : 'them',
    killer: { userId: killerId, username: nameOf(killerId) },
    victim: { userId: victimId, username: nameOf(victimId) },
    scored,
  }));
}

/** As the clan `clanId` sees it, or without one as either does. */
export async function getWarReport(
  ctx: Context,
  warId: string,
  clanId?: string,
): Promise<WarReport | undefined> {
  const side = await ctx.db.read.warSide.findFirst({ where: { warId, clanId } });
  const [war] = side ? await findWars(ctx.db.read, side.clanId, { id: warId }) : [];
  if (!side || !war) return undefined;
  return {
    ...war,
    clan: { _id: side.clanId, name: side.name, tag: side.tag },
    bestPilots: {
      us: await findBestPilots(ctx, warId, side.clanId),
      them: await findBestPilots(ctx, warId, war.enemy._id),
    },
    latestKills: await findLatestKills(ctx, side),
  };
}

export async function requireWarReport(
  ctx: Context,
  actor: Actor,
  warId: string,
): Promise<WarReport> {
  const { clanId } = await authorizeMember(ctx, actor);
  const report = await getWarReport(ctx, warId, clanId);
  if (!report) throw notFound('unknown-war', 'Your clan has no such war.');
  return report;
}
