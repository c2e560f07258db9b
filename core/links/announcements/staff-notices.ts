import { isForAllStaff } from '#core/community/support/staff-appeals';
import { nameOf, requireThread } from '#core/community/support/ticket';
import type { Write } from '#core/kernel/context';
import type { FactOf } from '#core/kernel/facts';
import { notifyStaff } from '#core/kernel/outbox/staff-notice';

export async function announceTickets(
  { tx, now }: Write,
  facts: FactOf<'ticket-written'>[],
): Promise<void> {
  for (const { ticketId } of facts) {
    const thread = await requireThread(tx, ticketId);
    const { author, assignee, claimedUserId, message, messages } = thread;
    const from = author?.username ?? `a visitor who claims to be ${claimedUserId}`;
    const to = assignee ? `, for ${assignee.username}` : '';
    const followUp = messages.at(-1);
    const text = isForAllStaff(thread) ? (followUp?.text ?? message) : 'An appeal for the admins.';
    await notifyStaff(tx, now, {
      title: `${followUp ? 'New message' : 'Support ticket'}: ${nameOf(thread)}`,
      text: `From ${from}${to}:\n\n${text}`,
      path: `/admin/support/${ticketId}`,
    });
  }
}

/** The game loads its content when it starts, so an event takes one restart at each end. */
export async function askForRestart(
  { tx, now }: Write,
  facts: FactOf<'perks-started' | 'perks-ended'>[],
): Promise<void> {
  for (const fact of facts) {
    const notice =
      fact.kind === 'perks-started'
        ? {
            title: `Restart the game: ${fact.title} has started`,
            text: `Pilots get ${fact.perks.join(' and ')} once the game server has restarted.`,
          }
        : {
            title: `Restart the game: ${fact.title} is over`,
            text: 'The event goes on in the game until the game server has restarted.',
          };
    await notifyStaff(tx, now, { ...notice, path: '/admin/events' });
  }
}
