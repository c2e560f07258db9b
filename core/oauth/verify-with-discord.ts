import { writeAs, type Actor } from '#core/accounts/access';
import type { Context } from '#core/context';
import { linkDiscord, type DiscordUser } from '#core/verification/link-discord';

/** Counts as the bot's code does: it links the two accounts, and leaves Discord sign-in off. */
export async function verifyWithDiscord(
  ctx: Context,
  actor: Actor,
  discordUser: DiscordUser,
): Promise<void> {
  await writeAs(ctx, actor, 'signed-in', (tx, account) =>
    linkDiscord(tx, ctx.clock.now(), account, discordUser),
  );
}
