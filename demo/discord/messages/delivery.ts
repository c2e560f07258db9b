import {
  GatewayDispatchEvents,
  GatewayIntentBits,
  PermissionFlagsBits,
  type APIMessage,
} from 'discord.js';
import { hasIntent, sendEvent } from '../gateway/dispatch';
import { isInGuild } from '../guild/channels';
import { botCan } from '../guild/permissions';
import type { Message } from '../model';
import type { Session, State } from '../state';

export function apiMessage({
  visibleTo: _visibleTo,
  cause: _cause,
  ...message
}: Message): APIMessage {
  return message;
}

/** Without the Message Content intent a bot reads only its own, direct and mentioning messages. */
export function readByBot(state: State, message: Message, hasContentIntent: boolean): APIMessage {
  const channel = state.channels.get(message.channel_id);
  const involvesBot = [message.author, ...message.mentions].some(({ id }) => id === state.botId);
  if (hasContentIntent || involvesBot || (channel && !isInGuild(channel)))
    return apiMessage(message);
  return { ...apiMessage(message), content: '', embeds: [], attachments: [], components: [] };
}

export function announceMessage(
  state: State,
  event: GatewayDispatchEvents.MessageCreate | GatewayDispatchEvents.MessageUpdate,
  message: Message,
): void {
  const guildId = guildIdOf(state, message);
  for (const session of audienceOf(state, message)) {
    const data = {
      ...readByBot(state, message, hasIntent(session, GatewayIntentBits.MessageContent)),
      channel_type: state.channels.get(message.channel_id)?.type,
      ...(guildId && { guild_id: guildId, member: state.members.get(message.author.id) }),
    };
    sendEvent(session, event, data);
  }
  state.changes.notify();
}

export function announceDeletion(state: State, message: Message): void {
  const data = {
    id: message.id,
    channel_id: message.channel_id,
    guild_id: guildIdOf(state, message),
  };
  for (const session of audienceOf(state, message)) {
    sendEvent(session, GatewayDispatchEvents.MessageDelete, data);
  }
  state.changes.notify();
}

function guildIdOf(state: State, message: Message): string | undefined {
  const channel = state.channels.get(message.channel_id);
  return channel && isInGuild(channel) ? channel.guild_id : undefined;
}

function audienceOf(state: State, message: Message): Session[] {
  const channel = state.channels.get(message.channel_id);
  if (!channel || message.visibleTo || !botCan(state, PermissionFlagsBits.ViewChannel, channel))
    return [];
  const intent = isInGuild(channel)
    ? GatewayIntentBits.GuildMessages
    : GatewayIntentBits.DirectMessages;
  return [...state.sessions.values()].filter((session) => hasIntent(session, intent));
}
