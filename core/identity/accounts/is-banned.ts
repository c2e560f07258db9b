import type { Prisma } from '#prisma/generated/client';

/** The times are numbers when they come from raw SQL. */
export interface Ban {
  bannedAt: Date | number | null;
  bannedUntil: Date | number | null;
}

export function isBanned({ bannedAt, bannedUntil }: Ban, now: Date): boolean {
  return bannedAt !== null && (bannedUntil === null || Number(bannedUntil) > now.getTime());
}

/** `isBanned` as a condition on User. It takes the parameter `nowMs`. */
export const IS_BANNED_SQL =
  'bannedAt IS NOT NULL AND (bannedUntil IS NULL OR bannedUntil > @nowMs)';

/** These two are the same rule as Prisma filters. */
export function notBanned(now: Date): Prisma.UserWhereInput {
  return { OR: [{ bannedAt: null }, { bannedUntil: { lte: now } }] };
}

export function banned(now: Date): Prisma.UserWhereInput {
  return { bannedAt: { lte: now }, OR: [{ bannedUntil: null }, { bannedUntil: { gt: now } }] };
}
