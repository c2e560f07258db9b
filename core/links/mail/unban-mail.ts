import { getAccount } from '#core/identity/accounts/account';
import { isBanned } from '#core/identity/accounts/is-banned';
import type { Context } from '#core/kernel/context';
import { t } from '#core/kernel/model/translate';
import { siteSettings } from '#core/kernel/site-settings';
import { sendLetter } from './send-letter';

export async function sendUnbanMail(ctx: Context, userId: string): Promise<void> {
  const account = await getAccount(ctx.db.read, userId);
  const to = account?.email;
  if (!to || isBanned(account, ctx.clock.now())) return;

  await sendLetter(ctx, account, () => ({
    to,
    subject: t('{site}: your ban has been lifted', { site: siteSettings(ctx).name }),
    opening: t('The staff have lifted the ban on {pilot}. You can log in and play again.', {
      pilot: account.username,
    }),
    links: [{ label: t('Log in'), url: ctx.settings.publicUrl }],
    closing: t('You get this mail because that pilot has your address.'),
  }));
}
