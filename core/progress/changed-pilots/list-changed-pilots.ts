import { prepared } from '#prisma/sqlite';
import { isBanned } from '#core/identity/accounts/is-banned';
import type { Context } from '#core/kernel/context';
import { pageWindow } from '#core/kernel/model/paging';
import type { ChangedPilot, ChangedPilotsQuery } from './model/schemas';

async function describePresent({ db, clock }: Context, ids: string[]): Promise<ChangedPilot[]> {
  const accounts = await db.read.user.findMany({ where: { id: { in: ids } } });
  // Prisma would build an object for each of a page's thousands of titles.
  const titlesOf = prepared<number>(
    db.sql,
    'SELECT titleId FROM PilotTitle WHERE userId = ? ORDER BY titleId',
  ).pluck();
  return accounts.map((account) => {
    const banned = isBanned(account, clock.now());
    return {
      userId: account.id,
      externalId: account.externalId,
      deleted: false,
      username: account.username,
      companyId: account.companyId,
      titles: titlesOf.all(account.id),
      activeTitleId: account.activeTitleId,
      banned,
      bannedUntil: (banned && account.bannedUntil?.toISOString()) || null,
      changedAt: account.changedAt.toISOString(),
    };
  });
}

async function describeDeleted({ db }: Context, ids: string[]): Promise<ChangedPilot[]> {
  const pilots = await db.read.deletedPilot.findMany({ where: { userId: { in: ids } } });
  return pilots.map(({ deletedAt, ...pilot }) => ({
    ...pilot,
    deleted: true,
    changedAt: deletedAt.toISOString(),
  }));
}

export async function listChangedPilots(
  ctx: Context,
  query: ChangedPilotsQuery,
): Promise<ChangedPilot[]> {
  const since = new Date(query.changedSince ?? 0);
  const { after = '' } = query;
  const { skip, take } = pageWindow(query);
  // One list by id, in which nobody loses their place. By time, a pilot who changed again or was
  // deleted between two pages would move to the end and hide another. Both halves are read in
  // the order of their ids, so nothing is sorted: the + keeps SQLite off the index by time.
  const page = await ctx.db.read.$queryRaw<{ id: string }[]>`
    SELECT id FROM User INDEXED BY User_id_changedAt_idx WHERE id > ${after} AND changedAt >= ${since}
    UNION ALL SELECT userId FROM DeletedPilot WHERE userId > ${after} AND +deletedAt >= ${since}
    ORDER BY 1 LIMIT ${take} OFFSET ${skip}`;
  const ids = page.map(({ id }) => id);

  // In this order, a pilot who is deleted meanwhile is still found.
  const pilots = [...(await describePresent(ctx, ids)), ...(await describeDeleted(ctx, ids))];
  const byId = new Map(pilots.map((pilot) => [pilot.userId, pilot]));
  return ids.flatMap((id) => byId.get(id) ?? []);
}
