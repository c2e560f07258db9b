import type { Clan as StoredClan } from '#prisma/generated/client';
import { authorize, type Actor } from '#core/accounts/access';
import type { Context } from '#core/context';
import { listRelations } from './diplomacy/list-diplomacy';
import { listMembers } from './members/list-members';
import { authorizeMember, getMembership } from './membership';
import type { Clan } from './model/clan';
import { listNews } from './news';
import { summarize } from './summary';

export async function describeOwnClan(ctx: Context, clan: StoredClan): Promise<Clan> {
  const members = await listMembers(ctx, { clanId: clan.id });
  return {
    ...summarize(ctx, clan, members.length),
    applicationStatus: 'accepted',
    rejectedAt: null,
    members,
    news: await listNews(ctx.db.read, clan.id),
    relations: await listRelations(ctx, clan.id),
  };
}

export async function getOwnClan(ctx: Context, actor: Actor): Promise<Clan | null> {
  await authorize(ctx, actor, 'verified');
  const membership = await getMembership(ctx.db.read, actor.userId);
  return membership && describeOwnClan(ctx, membership.clan);
}

export async function requireOwnClan(ctx: Context, actor: Actor): Promise<Clan> {
  return describeOwnClan(ctx, (await authorizeMember(ctx, actor)).clan);
}
