import { AllowedMentionsTypes as Kind } from 'discord.js';
import { apiUser } from '../guild/users';
import type { AllowedMentions } from '../limits/message';
import type { Message } from '../model';
import type { State } from '../state';

const CHANNEL_DEFAULT: AllowedMentions = {
  parse: [Kind.User, Kind.Role, Kind.Everyone],
  replied_user: true,
};
const INTERACTION_DEFAULT: AllowedMentions = { parse: [Kind.User] };

type Pings = Pick<Message, 'mentions' | 'mention_roles' | 'mention_everyone'>;

/** Who a message notifies, given that its author may mention anyone. Embeds never ping. */
export function pingsOf(state: State, message: Message, given?: AllowedMentions | null): Pings {
  const allowed = given ?? (message.webhook_id ? INTERACTION_DEFAULT : CHANNEL_DEFAULT);
  const parsed = new Set(allowed.parse);

  function idsOf(kind: Kind.User | Kind.Role, pattern: RegExp): Set<string> {
    const written = message.content.match(pattern) ?? [];
    return new Set(written.filter((id) => parsed.has(kind) || allowed[kind]?.includes(id)));
  }

  const userIds = idsOf(Kind.User, /(?<=<@!?)\d+(?=>)/g);
  const repliedTo = message.referenced_message?.author;
  if (repliedTo && allowed.replied_user) userIds.add(repliedTo.id);
  return {
    mentions: [...userIds].flatMap((id) => state.users.get(id) ?? []).map(apiUser),
    mention_roles: [...idsOf(Kind.Role, /(?<=<@&)\d+(?=>)/g)].filter((id) => state.roles.has(id)),
    mention_everyone: parsed.has(Kind.Everyone) && /@(everyone|here)/.test(message.content),
  };
}
