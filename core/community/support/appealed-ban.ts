import type { Account } from '#core/identity/accounts/account';
import { isBanned } from '#core/identity/accounts/is-banned';
import type { Ban } from './model/schemas';

export function banInForce(account: Account, now: Date): Ban | null {
  if (!isBanned(account, now)) return null;
  const { banCount, banReason, bannedUntil } = account;
  return { number: banCount, reason: banReason, until: bannedUntil?.toISOString() ?? null };
}

/** The ban that a ticket appeals against, while that very ban lasts. */
export function appealedBanOf(
  { author, banNumber }: { author: Account | null; banNumber: number | null },
  now: Date,
): Ban | null {
  return author?.banCount === banNumber ? banInForce(author, now) : null;
}
