import type { Context } from '#core/context';
import type { Courier } from '#core/outbox/message';

export function mailCouriers(_ctx: Context): Courier[] {
  return [];
}
