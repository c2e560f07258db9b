import type { Context } from '#core/kernel/context';
import { keyOfPilot } from './account';
import { isBanned } from './is-banned';

const LAST_CODE_POINT = '\u{10FFFF}';

/** A Prisma filter for pilots' keys that start as typed. `startsWith` takes % and _ as wildcards. */
export function keyStartsWith(typed: string): { gte: string; lt: string } {
  const key = keyOfPilot(typed);
  return { gte: key, lt: key + LAST_CODE_POINT };
}

/** The names that start with what was typed, for autocomplete. */
export async function suggestPilotNames(
  ctx: Context,
  typed: string,
  limit: number,
): Promise<string[]> {
  const accounts = await ctx.db.read.user.findMany({
    where: { usernameKey: keyStartsWith(typed), admitted: true },
    select: { username: true, bannedAt: true, bannedUntil: true },
    orderBy: { usernameKey: 'asc' },
    take: limit,
  });
  return accounts
    .filter((account) => !isBanned(account, ctx.clock.now()))
    .map(({ username }) => username);
}
