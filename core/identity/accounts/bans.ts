import type { Context, Write } from '#core/kernel/context';
import { writeFrom } from '#core/kernel/write';
import type { Account } from './account';
import { isBanned } from './is-banned';

interface NewBan {
  reason: string | null;
  until: Date | null;
  /** From before Starport, and so no news to the pilot. */
  isImported?: boolean;
}

/** Banning a banned pilot changes the reason and the end. */
export async function storeBan(
  { tx, now, emit, staffName }: Write,
  account: Account,
  ban: NewBan,
): Promise<Account> {
  const wasBanned = isBanned(account, now);
  emit({ kind: 'pilot-banned', userId: account.id, ...ban, wasBanned, staffName });
  return tx.user.update({
    where: { id: account.id },
    data: {
      bannedUntil: ban.until,
      banReason: ban.reason,
      ...(!wasBanned && { bannedAt: now, banCount: { increment: 1 } }),
    },
  });
}

export async function liftBans({ tx, emit, staffName }: Write, userIds: string[]): Promise<void> {
  await tx.user.updateMany({
    where: { id: { in: userIds } },
    data: { bannedAt: null, bannedUntil: null, banReason: null },
  });
  for (const userId of userIds) emit({ kind: 'pilot-unbanned', userId, staffName });
}

/** An import can bring thousands of old bans. Players' writes get in between the batches. */
const BATCH_SIZE = 100;

/** The portal ignores a ban that has run out. The game and Discord have to be told. */
export async function liftExpiredBans(ctx: Context): Promise<void> {
  const expired = { where: { bannedUntil: { lte: ctx.clock.now() } }, select: { id: true } };
  while (await ctx.db.read.user.findFirst(expired)) {
    await writeFrom(ctx, 'clock', async (write) => {
      const accounts = await write.tx.user.findMany({ ...expired, take: BATCH_SIZE });
      await liftBans(
        write,
        accounts.map(({ id }) => id),
      );
    });
  }
}
