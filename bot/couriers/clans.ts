import type { Context } from '#core/context';
import type { Courier } from '#core/outbox/message';
import type { DiscordRest } from '../rest';

export function clanCouriers(_ctx: Context, _rest: DiscordRest): Courier[] {
  return [];
}
