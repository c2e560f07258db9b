import { describeBan } from '#core/identity/accounts/access';
import { getAccount, type Account } from '#core/identity/accounts/account';
import { BAN_NOTICE } from '#core/identity/accounts/ban-notices';
import { isBanned } from '#core/identity/accounts/is-banned';
import type { Context } from '#core/kernel/context';
import { msg } from '#core/kernel/model/message';
import { courier, type Courier } from '#core/kernel/outbox/message';
import { siteSettings } from '#core/kernel/site-settings';
import { renderMessage } from '../render/message';
import type { DiscordRest, MessageBody } from '../rest';
import { appealButtons } from '../support/controls';
import { sendDirectMessage } from './direct-message';

function noticeFor(ctx: Context, account: Account): MessageBody {
  const whose = { pilot: account.username, site: siteSettings(ctx).name };
  if (!isBanned(account, ctx.clock.now())) {
    const ended = msg('ban-ended', 'The ban on {pilot} at {site} has ended. Welcome back!', whose);
    return { content: renderMessage(ended) };
  }
  const banned = msg(
    'ban-notice',
    'About your pilot {pilot} at {site}:\n{ban}\nIf you think that this is a mistake, you can appeal once.',
    { ...whose, ban: describeBan(account) },
  );
  return { content: renderMessage(banned), components: [appealButtons().toJSON()] };
}

export function banNoticeCourier(ctx: Context, rest: DiscordRest): Courier {
  return courier(BAN_NOTICE, async ({ subject: userId, nonce }) => {
    const account = await getAccount(ctx.db.read, userId);
    if (!account?.discordId) return;
    await sendDirectMessage(ctx, rest, { discordId: account.discordId, nonce }, () =>
      noticeFor(ctx, account),
    );
  });
}
