import { authorize, writeAs, type Actor } from '#core/accounts/access';
import { updateAccount } from '#core/accounts/account';
import { checkAvailable, usernameFields } from '#core/accounts/create-account';
import type { Context } from '#core/context';
import type { Profile, ProfileUpdate } from './model/schemas';

export async function describeProfile(ctx: Context, actor: Actor): Promise<Profile> {
  const { username, email, discordSignIn } = await authorize(ctx, actor, 'verified');
  return { username, email, isDiscordLinked: discordSignIn };
}

export function updateProfile(
  ctx: Context,
  actor: Actor,
  { username }: ProfileUpdate,
): Promise<void> {
  return writeAs(ctx, actor, 'verified', async (tx, account) => {
    if (username === account.username) return;
    await checkAvailable(tx, { username }, account.id);
    await updateAccount(tx, ctx.clock.now(), account, usernameFields(username));
  });
}
