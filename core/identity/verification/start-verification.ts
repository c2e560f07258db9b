import { randomInt } from 'node:crypto';
import type { Transaction } from '#prisma/database';
import { checkNotBanned } from '#core/identity/accounts/access';
import type { Account } from '#core/identity/accounts/account';
import { isBanned } from '#core/identity/accounts/is-banned';
import type { Context } from '#core/kernel/context';
import { hashToken, newToken } from '#core/kernel/ids';
import { after, MINUTE_MS } from '#core/kernel/model/time';
import { denied, notFound, Refusal } from '#core/kernel/refusal';
import { writeFrom } from '#core/kernel/write';
import { checkLinkable, type DiscordUser } from './link-discord';
import { CODE_LENGTH } from './model/schemas';

const LIFETIME_MS = 10 * MINUTE_MS;

/** Without 0, O, 1, I and L, which are easily taken for each other. */
const CODE_ALPHABET = 'ABCDEFGHJKMNPQRSTUVWXYZ23456789';

export type VerificationStep =
  | { kind: 'code'; code: string; username: string; expiresAt: Date }
  | { kind: 'link'; url: string; expiresAt: Date }
  | { kind: 'verified'; username: string };

/** Refuses a code for a banned account. The sender may not be its pilot, so it names no reason. */
export class BannedUnlinked extends Refusal {
  constructor() {
    super('banned', denied('banned').reason);
  }
}

function newCode(): string {
  return Array.from(
    { length: CODE_LENGTH },
    () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)],
  ).join('');
}

async function issueCode(
  tx: Transaction,
  now: Date,
  account: Account,
  sender: DiscordUser,
): Promise<VerificationStep> {
  if (isBanned(account, now)) throw new BannedUnlinked();
  await checkLinkable(tx, account, sender.discordId);

  const code = newCode();
  const row = {
    ...sender,
    userId: account.id,
    codeHash: hashToken(code),
    expiresAt: after(now, LIFETIME_MS),
  };
  await tx.verificationCode.upsert({
    where: { userId_discordId: { userId: account.id, discordId: sender.discordId } },
    create: row,
    update: row,
  });
  return { kind: 'code', code, username: account.username, expiresAt: row.expiresAt };
}

async function issueLink(
  { clock, settings }: Context,
  tx: Transaction,
  sender: DiscordUser,
): Promise<VerificationStep> {
  const token = newToken();
  const row = {
    ...sender,
    tokenHash: hashToken(token),
    expiresAt: after(clock.now(), LIFETIME_MS),
  };
  await tx.verificationLink.upsert({
    where: { discordId: sender.discordId },
    create: row,
    update: row,
  });
  return {
    kind: 'link',
    url: `${settings.publicUrl}/link?token=${token}`,
    expiresAt: row.expiresAt,
  };
}

/** Gives a Discord user a code for the account with `userId` or, without one, a link for any account. */
export function startVerification(
  ctx: Context,
  sender: DiscordUser,
  userId?: string,
): Promise<VerificationStep> {
  return writeFrom(ctx, 'discord', async ({ tx, now, emit }) => {
    const linked = await tx.user.findUnique({ where: { discordId: sender.discordId } });
    if (linked && (userId === undefined || userId === linked.id)) {
      checkNotBanned(linked, now);
      // Most likely they left the server and came back without their roles.
      emit({ kind: 'discord-member-seen', userId: linked.id });
      return { kind: 'verified', username: linked.username };
    }
    if (userId === undefined) return issueLink(ctx, tx, sender);

    const account = await tx.user.findUnique({ where: { id: userId } });
    if (!account)
      throw notFound(
        'unknown-account-to-verify',
        'No account has that id. Copy the command from the verify page.',
      );
    return issueCode(tx, now, account, sender);
  });
}
