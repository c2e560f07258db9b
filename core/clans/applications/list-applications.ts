import type { Prisma } from '#prisma/generated/client';
import { authorizeClanAdmin } from '#core/clans/directory/membership';
import { nameplateOf } from '#core/clans/directory/summary';
import { authorize, type Actor } from '#core/identity/accounts/access';
import { isBanned } from '#core/identity/accounts/is-banned';
import type { Context } from '#core/kernel/context';
import { pageWindow, type Paging } from '#core/kernel/model/paging';
import { currentRank } from '#core/progress/ranking/standing';
import type { Application } from '../model/requests';

export const WITH_PARTIES = { clan: true, user: true } as const;

type StoredApplication = Prisma.ClanApplicationGetPayload<{ include: typeof WITH_PARTIES }>;

export function presentApplication(ctx: Context, application: StoredApplication): Application {
  const { id, clan, user, message, status, createdAt } = application;
  return {
    _id: id,
    clanId: nameplateOf(clan),
    userId: { _id: user.id, username: user.username },
    banned: isBanned(user, ctx.clock.now()),
    companyId: user.companyId,
    ...currentRank(ctx, user),
    message,
    status,
    createdAt: createdAt.toISOString(),
  };
}

/** Those that wait come first, longest wait on top. Then the decided ones, latest on top. */
export async function findApplications(
  ctx: Context,
  where: Prisma.ClanApplicationWhereInput,
  paging?: Paging,
): Promise<Application[]> {
  const applications = await ctx.db.read.clanApplication.findMany({
    where,
    include: WITH_PARTIES,
    orderBy: [{ decidedAt: { sort: 'desc', nulls: 'first' } }, { createdAt: 'asc' }, { id: 'asc' }],
    ...(paging && pageWindow(paging)),
  });
  return applications.map((application) => presentApplication(ctx, application));
}

export async function listOwnApplications(
  ctx: Context,
  actor: Actor,
  status: 'pending' | 'rejected' = 'pending',
): Promise<Application[]> {
  const { id } = await authorize(ctx, actor, 'verified');
  return findApplications(ctx, { userId: id, status });
}

export async function listApplicants(
  ctx: Context,
  actor: Actor,
  paging: Paging,
): Promise<Application[]> {
  const { clanId } = await authorizeClanAdmin(ctx, actor);
  return findApplications(ctx, { clanId }, paging);
}
