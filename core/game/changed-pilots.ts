import { isBanned } from '#core/accounts/account';
import type { Context } from '#core/context';
import { pageWindow } from '#core/model/paging';
import type { ChangedPilot, ChangedPilotsQuery } from './model/sync';

export async function listChangedPilots(
  { db, clock }: Context,
  query: ChangedPilotsQuery,
): Promise<ChangedPilot[]> {
  const accounts = await db.read.user.findMany({
    where: { changedAt: { gte: new Date(query.changedSince ?? 0) } },
    include: { titles: { orderBy: { titleId: 'asc' } } },
    // By time, a pilot who changed again between two pages would move to the end and hide another.
    orderBy: { id: 'asc' },
    ...pageWindow(query),
  });
  return accounts.map((account) => {
    const banned = isBanned(account, clock.now());
    return {
      userId: account.id,
      externalId: account.externalId,
      username: account.username,
      companyId: account.companyId,
      titles: account.titles.map(({ titleId }) => titleId),
      activeTitleId: account.activeTitleId,
      banned,
      bannedUntil: (banned && account.bannedUntil?.toISOString()) || null,
      changedAt: account.changedAt.toISOString(),
    };
  });
}
