import type { Reader } from '#prisma/database';
import { writeAs } from '#core/identity/accounts/access';
import { provenPassOf, type BanPass } from '#core/identity/accounts/ban-pass';
import { isBanned } from '#core/identity/accounts/is-banned';
import { letIn } from '#core/identity/accounts/log-in';
import {
  startSession,
  type Device,
  type Session,
  type Visitor,
} from '#core/identity/accounts/sessions';
import { linkDiscord, type DiscordUser } from '#core/identity/verification/link-discord';
import type { Context } from '#core/kernel/context';
import { keyOfEmail } from '#core/kernel/keys';
import { notFound, type Refusal } from '#core/kernel/refusal';
import { siteSettings } from '#core/kernel/site-settings';
import { writeFrom } from '#core/kernel/write';
import { OAuthFailed } from './failure';
import type { DiscordIdentity } from './fetch-identity';
import type { Newcomer, PendingSignIn } from './model/schemas';

async function admitNewcomer(
  ctx: Context,
  reader: Reader,
  { email, isEmailVerified, ...user }: DiscordIdentity,
): Promise<Newcomer> {
  if (!siteSettings(ctx).registrationOpen) throw new OAuthFailed('registration-closed');
  if (!email) throw new OAuthFailed('no-email');
  if (!isEmailVerified) throw new OAuthFailed('unverified-email');
  if (await reader.user.count({ where: { emailKey: keyOfEmail(email) } })) {
    throw new OAuthFailed('email-in-use');
  }
  return { ...user, email };
}

type Outcome =
  | { session: Session }
  | { newcomer: Newcomer }
  | { banPass: BanPass }
  | { needsCode: PendingSignIn };

/** Goes by Discord id alone. Nobody has proved an account's email, so a match there shows nothing. */
export function signInWithDiscord(
  ctx: Context,
  identity: DiscordIdentity,
  device: Device,
): Promise<Outcome> {
  const { discordId, discordUsername } = identity;
  return writeFrom(ctx, 'web', async (write) => {
    const { tx, now } = write;
    const account = await tx.user.findUnique({ where: { discordId } });
    if (!account) return { newcomer: await admitNewcomer(ctx, tx, identity) };
    if (!account.discordSignIn) {
      if (isBanned(account, now)) return { banPass: { userId: account.id } };
      throw new OAuthFailed('sign-in-off');
    }

    await tx.user.update({ where: { discordId }, data: { discordUsername } });
    if (account.hasTwoFactor) return { needsCode: { userId: account.id, discordId } };
    if (isBanned(account, now)) return { banPass: provenPassOf(account) };
    return { session: await startSession(write, account.id, device) };
  });
}

export function signInExpired(): Refusal {
  return notFound(
    'sign-in-expired',
    'This sign-in has expired. Please sign in with Discord again.',
  );
}

/** The second step, for an account with a second factor. Anything may have changed since the first. */
export function signInWithCode(
  ctx: Context,
  { userId, discordId }: PendingSignIn,
  device: Device,
  code: string,
): Promise<Session> {
  return letIn(ctx, device, code, async (tx) => {
    const account = await tx.user.findUnique({
      where: { id: userId, discordId, discordSignIn: true, hasTwoFactor: true },
    });
    if (!account) throw signInExpired();
    return account;
  });
}

/** Counts as the bot's code does: it links the two accounts, and leaves Discord sign-in off. */
export async function verifyWithDiscord(
  ctx: Context,
  visitor: Visitor,
  discordUser: DiscordUser,
): Promise<void> {
  await writeAs(ctx, visitor, 'signed-in', (write, account) =>
    linkDiscord(write, account, discordUser, visitor.token),
  );
}
