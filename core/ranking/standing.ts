import { requireAccount, requireAccountNamed, type Account } from '#core/accounts/account';
import type { Context } from '#core/context';
import { after, HOUR_MS, startOfUtcHour } from '#core/model/time';
import { DEFAULT_BOARD } from '#core/tables/boards';
import { ADMIN_RANK, LOWEST_RANK } from '#core/tables/ranks';
import { obstacleToRanking, UNRANKED_MESSAGES, type Candidate } from './eligibility';
import { breakDownRankPoints } from './model/rank-points';
import type { RankInfo } from './model/schemas';
import type { Standing } from './snapshot-layout';

type Pilot = Candidate & Pick<Account, 'id'>;

/** A pilot who was banned or made an admin since the snapshot has no standing any more. */
function standingOf({ snapshots, clock }: Context, pilot: Pilot): Standing | undefined {
  return obstacleToRanking(pilot, clock.now())
    ? undefined
    : snapshots.current()?.standingOf(pilot.id);
}

export function currentRank(ctx: Context, pilot: Pilot): { rank: number; rankPoints: number } {
  const standing = standingOf(ctx, pilot);
  return {
    rank: standing?.rank ?? (pilot.role === 'admin' ? ADMIN_RANK : LOWEST_RANK),
    rankPoints: standing?.rankPoints ?? 0,
  };
}

export function rankInfoOf(ctx: Context, pilot: Pilot): RankInfo {
  const now = ctx.clock.now();
  const snapshot = ctx.snapshots.current();
  const standing = standingOf(ctx, pilot);
  const rung = standing?.experience ? snapshot?.rungAbove(standing) : undefined;
  const reason = obstacleToRanking(pilot, now) ?? 'awaiting-ranking';

  return {
    ...currentRank(ctx, pilot),
    rankPointsCalculator: standing ? breakDownRankPoints(standing) : [],
    nextRank: rung?.rank ?? null,
    nextRankPoints: standing && rung ? rung.lowestPoints - standing.rankPoints + 1 : null,
    position: (standing && snapshot?.positionOf(pilot.id, DEFAULT_BOARD)) ?? null,
    unranked: standing ? null : { reason, message: UNRANKED_MESSAGES[reason] },
    rankedAt: snapshot?.takenAt.toISOString() ?? null,
    nextRankingAt: after(startOfUtcHour(now), HOUR_MS).toISOString(),
  };
}

export type PilotRank = RankInfo & Pick<Account, 'username' | 'companyId'> & { userId: string };

export async function getPilotRank(
  ctx: Context,
  who: { userId: string } | { username: string },
): Promise<PilotRank> {
  const account = await ('userId' in who
    ? requireAccount(ctx.db.read, who.userId)
    : requireAccountNamed(ctx.db.read, who.username));
  return {
    userId: account.id,
    username: account.username,
    companyId: account.companyId,
    ...rankInfoOf(ctx, account),
  };
}
