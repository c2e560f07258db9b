import type { Context } from '#core/context';
import { courier, type Courier } from '#core/outbox/message';
import { RESET_MAIL, sendResetMail } from '#core/recovery/forgot-password';
import { sendSetPasswordMail, SET_PASSWORD_MAIL } from '#core/recovery/set-password-link';
import { replyMailCourier } from '#core/support/reply-mail';

export function mailCouriers(ctx: Context): Courier[] {
  return [
    courier(RESET_MAIL, ({ subject }) => sendResetMail(ctx, subject)),
    courier(SET_PASSWORD_MAIL, ({ subject }) => sendSetPasswordMail(ctx, subject)),
    replyMailCourier(ctx),
  ];
}
