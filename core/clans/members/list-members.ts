import type { Prisma } from '#prisma/generated/client';
import { roleInForce } from '#core/clans/directory/admins';
import { isBanned } from '#core/identity/accounts/is-banned';
import type { Context } from '#core/kernel/context';
import { currentRank } from '#core/progress/ranking/standing';
import type { ClanMember } from '../model/clan';

const PILOT = {
  id: true,
  username: true,
  role: true,
  companyId: true,
  admitted: true,
  bannedAt: true,
  bannedUntil: true,
  totals: { select: { changedAt: true } },
} as const;

/** Admins first, suspended ones too, then by rank points. */
export async function listMembers(
  ctx: Context,
  where: Prisma.ClanMemberWhereInput,
): Promise<ClanMember[]> {
  const now = ctx.clock.now();
  const members = await ctx.db.read.clanMember.findMany({
    where,
    include: { user: { select: PILOT } },
    orderBy: { joinedAt: 'asc' },
  });
  return members
    .map((member) => ({ ...member, ...currentRank(ctx, member.user) }))
    .sort((one, other) => one.role.localeCompare(other.role) || other.rankPoints - one.rankPoints)
    .map(({ id, role, isFounder, isProtected, joinedAt, user, rank, rankPoints }) => ({
      _id: id,
      userId: { _id: user.id, username: user.username },
      role: roleInForce({ role, user }, now),
      isFounder,
      isProtected,
      banned: isBanned(user, now),
      companyId: user.companyId,
      rank,
      rankPoints,
      joinedAt: joinedAt.toISOString(),
      lastActiveAt: user.totals?.changedAt.toISOString() ?? null,
    }));
}
