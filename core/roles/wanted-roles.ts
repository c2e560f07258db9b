import { isBanned } from '#core/accounts/account';
import type { Context } from '#core/context';

/** Each role that Starport manages, and whether this Discord user should hold it. */
export async function wantedRoles(
  { db, clock, settings }: Context,
  discordId: string,
): Promise<Map<string, boolean>> {
  const { verifiedRoleId } = settings.discord;
  const account = await db.read.user.findUnique({ where: { discordId } });
  const verified = account !== null && !isBanned(account, clock.now());
  return new Map(verifiedRoleId ? [[verifiedRoleId, verified]] : []);
}
