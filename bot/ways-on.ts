import { STAFF_NEED_TWO_FACTOR, TWO_FACTOR_PATH } from '#core/identity/accounts/model/user';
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
  return error.code === 'banned' ? { components: [appealButtons()] } : {};
}
