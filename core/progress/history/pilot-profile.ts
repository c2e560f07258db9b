import { requireAccount, type Account } from '#core/identity/accounts/account';
import { isBanned } from '#core/identity/accounts/is-banned';
import type { Context } from '#core/kernel/context';
import { DAY_MS } from '#core/kernel/model/time';
import { notFound } from '#core/kernel/refusal';
import { currentSeason } from '#core/kernel/season';
import { describeUnranked } from '#core/progress/ranking/eligibility';
import { snapshotsOf } from '#core/progress/ranking/snapshot-store';
import { currentRank, standingOf } from '#core/progress/ranking/standing';
import { toTotals } from '#core/progress/totals/model/totals';
import { careerOf, pastTimelineOf, timelineOf } from './career';
import type { HistoryDay, PilotProfile } from './model/schemas';

async function requireVisiblePilot({ db, clock }: Context, userId: string): Promise<Account> {
  const account = await requireAccount(db.read, userId);
  if (isBanned(account, clock.now()))
    throw notFound('pilot-removed', 'That pilot has been removed.');
  return account;
}

/** What any player may know about a pilot. */
export async function getPilotProfile(ctx: Context, userId: string): Promise<PilotProfile> {
  const { read } = ctx.db;
  const account = await requireVisiblePilot(ctx, userId);
  const { activeTitleId } = account;
  const [totals, clan, title] = await Promise.all([
    read.pilotTotals.findUnique({ where: { userId } }),
    read.clanMember
      .findUnique({ where: { userId } })
      .clan({ select: { id: true, name: true, tag: true } }),
    activeTitleId === null ? null : read.title.findUnique({ where: { id: activeTitleId } }),
  ]);
  const snapshot = snapshotsOf(ctx).current();
  const standing = standingOf(ctx, account, snapshot);

  return {
    userId,
    username: account.username,
    companyId: account.companyId,
    clan: clan && { _id: clan.id, name: clan.name, tag: clan.tag },
    title: title?.name ?? null,
    experience: toTotals(totals).experience,
    registeredAt: account.createdAt.toISOString(),
    rank: currentRank(ctx, account).rank,
    unranked: standing ? null : describeUnranked(account, ctx.clock.now(), 'others'),
    career: snapshot && standing ? careerOf(ctx, snapshot, standing) : null,
  };
}

/** Empty for a pilot who is not ranked. */
export async function getPilotHistory(
  ctx: Context,
  userId: string,
  days: number,
): Promise<HistoryDay[]> {
  const account = await requireVisiblePilot(ctx, userId);
  const snapshot = snapshotsOf(ctx).current();
  const standing = standingOf(ctx, account, snapshot);
  return snapshot && standing ? timelineOf(ctx, snapshot, standing, days) : [];
}

/** For the staff, who also get the days on which a pilot was ranked who no longer is. */
export async function historyOf(
  ctx: Context,
  account: Account,
  days: number,
): Promise<HistoryDay[]> {
  const snapshot = snapshotsOf(ctx).current();
  const standing = standingOf(ctx, account, snapshot);
  if (snapshot && standing) return timelineOf(ctx, snapshot, standing, days);

  const { startedAt } = await currentSeason(ctx.db.read);
  const sinceMs = Math.max(account.createdAt.getTime(), startedAt?.getTime() ?? 0);
  const daysSinceRegistration = Math.floor((ctx.clock.now().getTime() - sinceMs) / DAY_MS);
  return pastTimelineOf(ctx, { userId: account.id, daysSinceRegistration }, days);
}
