import { verificationOf } from '#core/identity/accounts/access';
import type { Account } from '#core/identity/accounts/account';
import { isBanned } from '#core/identity/accounts/is-banned';
import { may, rolesFor } from '#core/identity/accounts/model/permissions';
import { isVerified } from '#core/identity/accounts/model/user';
import type { Context, Write } from '#core/kernel/context';
import { conflict } from '#core/kernel/refusal';

/** An email address alone is no way in: an imported one may be dead, and mail may not be set up. */
function canAdminister({ settings }: Context, now: Date, account: Account): boolean {
  const hasWayIn =
    account.passwordHash !== null ||
    (account.discordSignIn && settings.discord.oauth !== undefined);
  return hasWayIn && !isBanned(account, now) && isVerified(verificationOf(settings, account));
}

/** Refuses to take away the only site admin who can still sign in and work. */
export async function checkNotLastAdmin({ ctx, tx, now }: Write, account: Account): Promise<void> {
  if (!may(account, 'pilots.set-role')) return;
  const others = await tx.user.findMany({
    where: { role: { in: rolesFor('pilots.set-role') }, id: { not: account.id } },
  });
  if (!others.some((other) => canAdminister(ctx, now, other))) {
    throw conflict(
      'last-site-admin',
      '{pilot} is the last site admin. Make someone else an admin first.',
      { pilot: account.username },
    );
  }
}
