import type { Reader } from '#prisma/database';
import { writeAs, type Actor } from '#core/identity/accounts/access';
import type { Account } from '#core/identity/accounts/account';
import { isBanned } from '#core/identity/accounts/is-banned';
import type { Context } from '#core/kernel/context';
import { hashToken, newToken } from '#core/kernel/ids';
import { after, MINUTE_MS } from '#core/kernel/model/time';
import { notFound } from '#core/kernel/refusal';
import { companyName } from '#core/kernel/tables/companies';
import { levelOf } from '#core/progress/ranking/model/level';
import { currentRank } from '#core/progress/ranking/standing';
import { toTotals } from '#core/progress/totals/model/totals';
import type { LaunchedPilot } from './model/schemas';

const TICKET_LIFETIME_MS = MINUTE_MS;

/** The address that Play Now opens: the game's, with a ticket that is good once. */
export function issuePlayTicket(ctx: Context, actor: Actor): Promise<string> {
  return writeAs(ctx, actor, 'pilot', async ({ tx, now }, { id: userId }) => {
    const ticket = newToken();
    const expiresAt = after(now, TICKET_LIFETIME_MS);
    await tx.playTicket.create({ data: { tokenHash: hashToken(ticket), userId, expiresAt } });

    const url = new URL(ctx.settings.gameUrl ?? '/no-game', ctx.settings.publicUrl);
    url.searchParams.set('userID', userId);
    url.searchParams.set('ticket', ticket);
    return url.href;
  });
}

/** The account that a ticket lets in. Asking does not use the ticket up. */
export async function requireTicketHolder(
  reader: Reader,
  now: Date,
  ticket: string,
): Promise<Account> {
  const issued = await reader.playTicket.findUnique({
    where: { tokenHash: hashToken(ticket), expiresAt: { gt: now } },
    include: { user: true },
  });
  if (!issued || isBanned(issued.user, now))
    throw notFound('ticket-expired', 'This ticket has been used or has expired.');
  return issued.user;
}

export function redeemPlayTicket(ctx: Context, ticket: string): Promise<LaunchedPilot> {
  return ctx.db.write(async (tx) => {
    const user = await requireTicketHolder(tx, ctx.clock.now(), ticket);
    await tx.playTicket.delete({ where: { tokenHash: hashToken(ticket) } });

    const where = { userId: user.id };
    const totals = toTotals(await tx.pilotTotals.findUnique({ where }));
    const member = await tx.clanMember.findUnique({ where, include: { clan: true } });
    return {
      userId: user.id,
      externalId: user.externalId,
      username: user.username,
      companyId: user.companyId,
      company: companyName(user.companyId),
      ...totals,
      level: levelOf(totals.experience),
      ...currentRank(ctx, user),
      title:
        user.activeTitleId === null
          ? null
          : await tx.title.findUnique({ where: { id: user.activeTitleId } }),
      clan: member && {
        _id: member.clanId,
        name: member.clan.name,
        tag: member.clan.tag,
        role: member.role,
      },
    };
  });
}
