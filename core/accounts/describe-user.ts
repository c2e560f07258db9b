import type { Context } from '#core/context';
import { toTotals } from '#core/game/model/totals';
import { levelOf } from '#core/ranking/model/level';
import { currentRank } from '#core/ranking/standing';
import { notSignedIn } from '#core/refusal';
import { verificationOf } from './access';
import type { User } from './model/user';

/** An account as its owner sees it. */
export async function describeUser(ctx: Context, userId: string): Promise<User> {
  const account = await ctx.db.read.user.findUnique({
    where: { id: userId },
    include: { totals: true, titles: { orderBy: { titleId: 'asc' } } },
  });
  if (!account) throw notSignedIn();

  const { experience, credits, uridium } = toTotals(account.totals);
  return {
    id: account.id,
    username: account.username,
    email: account.email,
    role: account.role,
    companyId: account.companyId,
    ...currentRank(ctx, account),
    level: levelOf(experience),
    credits,
    uridium,
    titles: {
      titles: account.titles.map(({ titleId }) => titleId),
      activeTitleId: account.activeTitleId,
    },
    ...verificationOf(ctx.settings, account),
    isDiscordLinked: account.discordSignIn,
    discordUsername: account.discordUsername,
  };
}
