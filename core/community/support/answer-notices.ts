import * as z from 'zod';
import type { Context, Write } from '#core/kernel/context';
import type { FactOf } from '#core/kernel/facts';
import { DAY_MS } from '#core/kernel/model/time';
import { enqueueAll } from '#core/kernel/outbox/enqueue';
import type { MessageKind, Outgoing } from '#core/kernel/outbox/message';
import type { TicketMessage } from './model/schemas';
import { getThread, toTicket, type Thread } from './ticket';

/** The answer's position. Null, in a mail that the first release queued, means the first answer. */
type Position = number | null;

/** The subject of both is a ticket. The answer is read when it is sent, so a correction replaces it. */
export const ANSWER_MAIL: MessageKind<Position> = {
  name: 'support-reply',
  payload: z.number().nullable(),
  lifetimeMs: 7 * DAY_MS,
};

export const ANSWER_NOTICE: MessageKind<Position> = { ...ANSWER_MAIL, name: 'support-notice' };

export async function queueAnswerNotices(
  { tx, now }: Write,
  facts: FactOf<'ticket-answered'>[],
): Promise<void> {
  const intents = facts.map(({ ticketId, position }) => ({
    subject: ticketId,
    payload: position,
    dedupeKey: `${ticketId}:${position}`,
  }));
  for (const kind of [ANSWER_MAIL, ANSWER_NOTICE]) await enqueueAll(tx, now, kind, intents);
}

/** Nothing, if the ticket has been deleted since. */
export async function getAnswer(
  ctx: Context,
  { subject: ticketId, payload }: Outgoing<Position>,
): Promise<{ thread: Thread; answer: TicketMessage } | undefined> {
  const thread = await getThread(ctx.db.read, ticketId);
  const answer = thread && toTicket(thread).messages[payload ?? 1];
  return answer ? { thread, answer } : undefined;
}
