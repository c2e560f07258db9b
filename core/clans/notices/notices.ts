import * as z from 'zod';
import type { DiplomacyType } from '#core/clans/model/fields';
import { isBanned } from '#core/identity/accounts/is-banned';
import type { Context } from '#core/kernel/context';
import { phrase, verbatim, type Message } from '#core/kernel/model/message';
import { DAY_MS } from '#core/kernel/model/time';
import type { MessageKind } from '#core/kernel/outbox/message';

/** A waiting notice holds one of these codes, so none may be renamed. */
const ENGLISH = {
  'notice-accepted': phrase('{clan} accepted your application. Welcome aboard!'),
  'notice-rejected': phrase(
    '{clan} rejected your application. You can apply to it again in 24 hours.',
  ),
  'notice-invitation-accepted': phrase(
    '{pilot} accepted your invitation, and is now a member of {clan}.',
  ),
  'notice-invitation-declined': phrase('{pilot} declined your invitation to {clan}.'),
  'notice-founder-unseated': phrase(
    'The staff have taken away your rights as the founder of {clan}.',
  ),
  'notice-removed': phrase('You have been removed from {clan}.'),
  'notice-promoted': phrase('You are now an admin of {clan}.'),
  'notice-took-over': phrase(
    'You are now an admin of {clan}, because every other admin is banned.',
  ),
  'notice-demoted': phrase('You are now a member of {clan}.'),
  'notice-renamed': phrase('The staff renamed {before} to {clan}.'),
  'notice-description-edited': phrase('The staff changed the description of {clan}.'),
  'notice-news-edited': phrase('The staff edited an item of the news of {clan}.'),
  'notice-news-removed': phrase('The staff removed an item of the news of {clan}.'),
  'notice-last-admin-left': phrase(
    '{clan} no longer exists, because its last admin left. You can apply to another clan.',
  ),
  'notice-last-member-left': phrase(
    '{clan} no longer exists, because its last member left. You can apply to another clan.',
  ),
  'notice-site-admin': phrase(
    '{clan} no longer exists, because a site admin disbanded it. You can apply to another clan.',
  ),
  'notice-relation-began': phrase(
    "{type, select, war {{clan} accepted your clan's war request.} other {{clan} accepted your clan's alliance request.}}",
  ),
  'notice-relation-ended': phrase(
    '{type, select, war {{clan} ended its war with your clan.} other {{clan} ended its alliance with your clan.}}',
  ),
  'notice-diplomacy-rejected': phrase(
    "{type, select, war {{clan} rejected your clan's war request.} other {{clan} rejected your clan's alliance request.}}",
  ),
  'notice-relation-dissolved': phrase(
    '{type, select, war {{clan} was disbanded, which ends its war with your clan.} other {{clan} was disbanded, which ends its alliance with your clan.}}',
  ),
  'notice-diplomacy-dissolved': phrase(
    '{type, select, war {{clan} was disbanded, which closes the war request between your clans.} other {{clan} was disbanded, which closes the alliance request between your clans.}}',
  ),
};

type Code = keyof typeof ENGLISH;

const noticeSchema = z.union([
  z.object({ requestId: z.string() }),
  z.object({ invitationId: z.string() }),
  z.object({
    code: z.enum(Object.keys(ENGLISH) as Code[]),
    values: z.record(z.string(), z.string()),
  }),
  // Format 1 stored the English itself.
  z.object({ text: z.string() }),
]);

export type Notice = z.infer<typeof noticeSchema>;

/** A direct message to the pilot who is its subject: a request to decide, or something to know. */
export const CLAN_NOTICE: MessageKind<Notice> = {
  name: 'clan-notice',
  payload: noticeSchema,
  lifetimeMs: 3 * DAY_MS,
};

export function notice(
  code: Code,
  values: { clan: string; pilot?: string; before?: string; type?: DiplomacyType },
): Notice {
  return noticeSchema.parse({ code, values });
}

export function messageOfNotice(
  stored: Extract<Notice, { code: Code } | { text: string }>,
): Message {
  return 'text' in stored
    ? verbatim('notice', stored.text)
    : { ...stored, english: ENGLISH[stored.code] };
}

/** The Discord user to send a pilot's notice to, unless they have stopped wanting it meanwhile. */
export async function getRecipient({ db, clock }: Context, userId: string): Promise<string | null> {
  const account = await db.read.user.findUnique({ where: { id: userId, clanMessages: true } });
  return account && !isBanned(account, clock.now()) ? account.discordId : null;
}
