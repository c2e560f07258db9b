import { checkMayActOn, type Actor } from '#core/identity/accounts/access';
import { requireAccount, type Account } from '#core/identity/accounts/account';
import { liftBans, storeBan } from '#core/identity/accounts/bans';
import { isBanned } from '#core/identity/accounts/is-banned';
import { may, SHORT_BAN_DAYS } from '#core/identity/accounts/model/permissions';
import { administer, type AdminWrite } from '#core/identity/audit/administer';
import type { Context } from '#core/kernel/context';
import { conflict, invalidField, notPermitted } from '#core/kernel/refusal';
import { checkVersion } from '#core/kernel/versions';
import { checkNotLastAdmin } from './last-admin';
import { isLongBan } from './model/ban-length';
import type { BanOrder, Unban } from './model/forms';

/** What a change of a ban starts from. */
export function banTermsOf(account: Account, now: Date): object {
  return isBanned(account, now) ? { reason: account.banReason, until: account.bannedUntil } : {};
}

function forAudit(account: Account, now: Date): object {
  return { banned: isBanned(account, now), ...banTermsOf(account, now) };
}

/** A longer ban stays as it is, or a second report about the same pilot would shorten it unnoticed. */
function checkShortBan(account: Account, until: Date | null, now: Date): void {
  const days = SHORT_BAN_DAYS;
  if (isBanned(account, now) && isLongBan(account.bannedUntil, now))
    throw notPermitted(
      'long-ban-in-force',
      '{pilot} is banned for more than {days, number} days. Only an admin can change that ban.',
      { pilot: account.username, days },
    );
  if (isLongBan(until, now))
    throw invalidField(
      'until',
      'ban-too-long',
      'A moderator can ban for at most {days, number} days',
      { days },
    );
}

export function banPilot(
  ctx: Context,
  actor: Actor,
  userId: string,
  { reason, until, version }: BanOrder,
): Promise<void> {
  return administer(ctx, actor, 'pilots.ban', async (write) => {
    const { tx, now, staff, audit } = write;
    const account = await requireAccount(tx, userId);
    checkMayActOn(staff, account);
    await checkNotLastAdmin(write, account);
    if (account.id === actor.userId) throw conflict('ban-self', 'You cannot ban yourself.');
    const bannedUntil = until === null ? null : new Date(until);
    if (bannedUntil && bannedUntil <= now)
      throw invalidField('until', 'ban-expiry-past', 'Expiry must be in the future');
    if (staff && !may(staff, 'pilots.ban-long')) checkShortBan(account, bannedUntil, now);

    checkVersion(version, banTermsOf(account, now), { reason, until: bannedUntil });
    const banned = await storeBan(write, account, { reason, until: bannedUntil });
    await audit({
      action: 'pilot.ban',
      subject: account,
      before: forAudit(account, now),
      after: forAudit(banned, now),
    });
  });
}

export async function liftBan(write: AdminWrite, account: Account): Promise<void> {
  await liftBans(write, [account.id]);
  await write.audit({
    action: 'pilot.unban',
    subject: account,
    before: forAudit(account, write.now),
    after: { banned: false },
  });
}

export function unbanPilot(
  ctx: Context,
  actor: Actor,
  userId: string,
  { version }: Unban = {},
): Promise<void> {
  return administer(ctx, actor, 'pilots.ban', async (write) => {
    const { tx, now, staff } = write;
    const account = await requireAccount(tx, userId);
    checkMayActOn(staff, account);
    if (!isBanned(account, now))
      throw conflict('not-banned', '{pilot} is not banned.', { pilot: account.username });

    checkVersion(version, banTermsOf(account, now), {});
    await liftBan(write, account);
  });
}
