import type { PilotTotals } from '#prisma/generated/client';
import { authorize, type Actor } from '#core/identity/accounts/access';
import { requireAccount, type Account } from '#core/identity/accounts/account';
import { isBanned } from '#core/identity/accounts/is-banned';
import { may } from '#core/identity/accounts/model/permissions';
import type { Context } from '#core/kernel/context';
import { notFound } from '#core/kernel/refusal';
import { versionOf } from '#core/kernel/versions';
import type { HistoryDay } from '#core/progress/history/model/schemas';
import { historyOf } from '#core/progress/history/pilot-profile';
import { levelOf } from '#core/progress/ranking/model/level';
import { toTotals } from '#core/progress/totals/model/totals';
import { banTermsOf } from './bans';
import type { PilotFile, PilotSummary } from './model/pilot';
import { RECORD_PAGE_SIZE } from './model/record';
import { readRecord } from './read-record';

const DELIVERIES_SHOWN = 20;

function banOf(account: Account, now: Date): PilotSummary['ban'] {
  if (!account.bannedAt || !isBanned(account, now)) return null;
  return {
    reason: account.banReason,
    since: account.bannedAt.toISOString(),
    until: account.bannedUntil?.toISOString() ?? null,
  };
}

export function summarizePilot(
  account: Account & { totals: PilotTotals | null },
  now: Date,
): PilotSummary {
  return {
    _id: account.id,
    username: account.username,
    role: account.role,
    isOwner: account.isOwner,
    companyId: account.companyId,
    discordUsername: account.discordUsername,
    createdAt: account.createdAt.toISOString(),
    lastActiveAt: account.totals?.changedAt.toISOString() ?? null,
    ban: banOf(account, now),
  };
}

export async function getPilotFile(ctx: Context, actor: Actor, userId: string): Promise<PilotFile> {
  const staff = await authorize(ctx, actor, 'pilots.find');
  const account = await ctx.db.read.user.findUnique({
    where: { id: userId },
    include: {
      totals: true,
      clanMembership: { select: { clan: { select: { name: true, tag: true } } } },
      titles: { select: { title: true }, orderBy: { titleId: 'asc' } },
      deliveries: { orderBy: { createdAt: 'desc' }, take: DELIVERIES_SHOWN },
    },
  });
  if (!account) throw notFound('unknown-account', 'No account has that id.');

  return {
    ...summarizePilot(account, ctx.clock.now()),
    email: may(staff, 'emails.read') ? account.email : null,
    externalId: account.externalId,
    discordId: account.discordId,
    banVersion: versionOf(banTermsOf(account, ctx.clock.now())),
    hasPassword: account.passwordHash !== null,
    level: levelOf(toTotals(account.totals).experience),
    totals: toTotals(account.totals),
    record: await readRecord(ctx.db.read, staff, account, { page: 1, limit: RECORD_PAGE_SIZE }),
    clan: account.clanMembership?.clan ?? null,
    titles: account.titles.map(({ title: { id, name } }) => ({ id, name })),
    deliveries: account.deliveries.map(({ id, itemKey, amount }) => ({ _id: id, itemKey, amount })),
  };
}

export async function getFiledHistory(
  ctx: Context,
  actor: Actor,
  userId: string,
  days: number,
): Promise<HistoryDay[]> {
  await authorize(ctx, actor, 'pilots.find');
  return historyOf(ctx, await requireAccount(ctx.db.read, userId), days);
}
