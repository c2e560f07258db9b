import { STAFF_NEED_TWO_FACTOR, TWO_FACTOR_PATH } from '#core/identity/accounts/model/user';
import { BannedUnlinked } from '#core/identity/verification/start-verification';
import { t } from '#core/kernel/model/translate';
import { Refusal } from '#core/kernel/refusal';
import type { Settings } from '#core/kernel/settings';
import { linkButton, row } from './render/buttons';
import type { Reply } from './render/embed';
import { appealButtons } from './support/controls';

/** The buttons that go with a refusal, where there is something to do about it. */
export function waysOn({ publicUrl }: Settings, error: unknown): Reply {
  if (!(error instanceof Refusal)) return {};
  if (error.reason.code === STAFF_NEED_TWO_FACTOR)
    return { components: [row(linkButton('Set it up', publicUrl + TWO_FACTOR_PATH))] };
  // Discord knows no pilot for them, but the portal takes their password.
  if (error instanceof BannedUnlinked)
    return { components: [row(linkButton(t('Appeal'), `${publicUrl}/appeal`))] };
  return error.code === 'banned' ? { components: [appealButtons()] } : {};
}
