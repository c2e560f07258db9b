import {
  MessageType,
  PermissionFlagsBits as Permission,
  RESTJSONErrorCodes as Code,
} from 'discord.js';
import { invalidForm, refusal } from '../errors';
import { recipientOf } from '../guild/channels';
import { botCan } from '../guild/permissions';
import { apiUser, requireUser } from '../guild/users';
import type { MessageBody } from '../limits/message';
import type { Channel, Message } from '../model';
import type { State } from '../state';
import { apiMessage } from './delivery';
import { postMessage, type Draft } from './store';

const NO_MUTUAL_GUILDS = 50278;

export function permissionsToShow({ body, uploads }: Draft): bigint {
  return (
    (body.embeds?.length ? Permission.EmbedLinks : 0n) |
    (uploads.size ? Permission.AttachFiles : 0n)
  );
}

export function sendAsBot(state: State, channel: Channel, draft: Draft): Message {
  requireReachable(state, channel);
  const { nonce, enforce_nonce, message_reference } = draft.body;
  const earlier =
    enforce_nonce && nonce !== undefined ? state.nonces.get(String(nonce)) : undefined;
  if (earlier && performance.now() - earlier.sentAtMs < state.settings.nonceMs)
    return earlier.message;

  const bot = apiUser(requireUser(state, state.botId));
  const message = postMessage(state, channel, bot, draft, {
    nonce,
    ...replyTo(state, channel, message_reference),
  });
  if (nonce !== undefined)
    state.nonces.set(String(nonce), { message, sentAtMs: performance.now() });
  return message;
}

function requireReachable(state: State, channel: Channel): void {
  const recipient = recipientOf(state, channel);
  if (!recipient) return;
  if (!state.members.has(recipient.id)) {
    throw refusal(
      403,
      NO_MUTUAL_GUILDS,
      'Cannot send messages to this user due to having no mutual guilds',
    );
  }
  if (!recipient.dmsOpen)
    throw refusal(403, Code.CannotSendMessagesToThisUser, 'Cannot send messages to this user');
}

function replyTo(
  state: State,
  channel: Channel,
  reference: MessageBody['message_reference'],
): Partial<Message> {
  if (!reference) return {};
  if (!botCan(state, Permission.ReadMessageHistory, channel)) {
    const code = Code.CannotReplyWithoutPermissionToReadMessageHistory;
    throw refusal(400, code, 'Cannot reply without permission to read message history');
  }
  const target = state.messages.get(reference.message_id);
  if (target?.channel_id !== channel.id) {
    if (reference.fail_if_not_exists === false) return {};
    throw invalidForm([{ path: ['message_reference'], message: 'Unknown message' }]);
  }
  return {
    type: MessageType.Reply,
    message_reference: { channel_id: channel.id, message_id: target.id },
    referenced_message: { ...apiMessage(target), referenced_message: undefined },
  };
}
