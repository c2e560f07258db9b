import {
  GatewayDispatchEvents,
  MessageFlags,
  MessageType,
  RESTJSONErrorCodes,
  type APIUser,
} from 'discord.js';
import { pushBounded } from '../bounded';
import { refusal } from '../errors';
import { newId } from '../ids';
import type { MessageBody } from '../limits/message';
import { NO_FLAGS, type Channel, type Message } from '../model';
import type { State } from '../state';
import { announceDeletion, announceMessage } from './delivery';
import { mergeAttachments, resolveImages, type Uploads } from './files';
import { pingsOf } from './mentions';

const MESSAGES_PER_CHANNEL = 500;

export interface Draft {
  body: MessageBody;
  uploads: Uploads;
}

export function postMessage(
  state: State,
  channel: Channel,
  author: APIUser,
  draft: Draft,
  facts: Partial<Message> = {},
): Message {
  const blank = { ...blankMessage(channel, author), ...facts };
  const message = blank.flags & MessageFlags.Loading ? blank : compose(state, blank, draft);
  const history = historyOf(state, channel);
  const forgotten = pushBounded(history, message, MESSAGES_PER_CHANNEL);
  if (forgotten) state.messages.delete(forgotten.id);
  state.messagesByChannel.set(channel.id, history);
  state.messages.set(message.id, message);
  announceMessage(state, GatewayDispatchEvents.MessageCreate, message);
  return message;
}

/** An edit never changes who sees the message. */
export function editMessage(state: State, message: Message, draft: Draft): Message {
  const wasLoading = message.flags & MessageFlags.Loading;
  Object.assign(message, compose(state, message, draft), {
    flags: message.flags & ~MessageFlags.Loading,
    edited_timestamp: wasLoading ? null : new Date().toISOString(),
  });
  announceMessage(state, GatewayDispatchEvents.MessageUpdate, message);
  return message;
}

export function deleteMessage(state: State, { id }: { id: string }): void {
  const message = state.messages.get(id);
  if (!message) return;
  state.messages.delete(id);
  const left = historyOf(state, { id: message.channel_id }).filter((other) => other !== message);
  state.messagesByChannel.set(message.channel_id, left);
  announceDeletion(state, message);
}

/** Oldest first, with the ephemeral ones. */
export function historyOf(state: State, channel: { id: string }): Message[] {
  return state.messagesByChannel.get(channel.id) ?? [];
}

/** The message with the draft applied: an absent field stays, and null clears it. */
function compose(state: State, old: Message, { body, uploads }: Draft): Message {
  const { content = old.content, embeds = old.embeds, components = old.components } = body;
  const attachments = mergeAttachments(state, old.attachments, body.attachments, uploads);
  if (!content?.trim() && !embeds?.length && !components?.length && !attachments.length) {
    throw refusal(400, RESTJSONErrorCodes.CannotSendAnEmptyMessage, 'Cannot send an empty message');
  }
  const message = {
    ...old,
    attachments,
    content: content?.trim() ?? '',
    embeds: (embeds ?? []).map((embed) => resolveImages(embed, attachments)),
    components: components ?? [],
  };
  if (old.content && body.content === undefined) return message;
  return { ...message, ...pingsOf(state, message, body.allowed_mentions) };
}

function blankMessage(channel: Channel, author: APIUser): Message {
  return {
    id: newId(),
    type: MessageType.Default,
    channel_id: channel.id,
    author,
    content: '',
    embeds: [],
    components: [],
    attachments: [],
    mentions: [],
    mention_roles: [],
    mention_everyone: false,
    timestamp: new Date().toISOString(),
    edited_timestamp: null,
    flags: NO_FLAGS,
    pinned: false,
    tts: false,
    visibleTo: null,
    cause: null,
  };
}
