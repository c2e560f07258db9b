import { ChannelType, GatewayDispatchEvents, OverwriteType, type APIDMChannel } from 'discord.js';
import { dispatch } from '../gateway/dispatch';
import { newId } from '../ids';
import type { Channel, GuildChannel, User } from '../model';
import type { State } from '../state';
import { apiUser, requireUser } from './users';

export function addChannel(state: State, name: string, { id = newId() } = {}): GuildChannel {
  const channel: GuildChannel = {
    id,
    name,
    type: ChannelType.GuildText,
    guild_id: state.guildId,
    position: guildChannels(state).length,
    permission_overwrites: [],
  };
  state.channels.set(id, channel);
  dispatch(state, GatewayDispatchEvents.ChannelCreate, channel);
  return channel;
}

export function deleteChannel(state: State, channel: GuildChannel): void {
  for (const message of state.messagesByChannel.get(channel.id) ?? [])
    state.messages.delete(message.id);
  state.messagesByChannel.delete(channel.id);
  state.channels.delete(channel.id);
  dispatch(state, GatewayDispatchEvents.ChannelDelete, channel);
}

export function denyBot(state: State, channel: GuildChannel, permissions: bigint): void {
  channel.permission_overwrites = [
    ...channel.permission_overwrites.filter(({ id }) => id !== state.botId),
    { id: state.botId, type: OverwriteType.Member, allow: '0', deny: String(permissions) },
  ];
  dispatch(state, GatewayDispatchEvents.ChannelUpdate, channel);
}

export function dmWith(state: State, user: User): APIDMChannel {
  const channel = state.dmsByUser.get(user.id) ?? {
    id: newId(),
    type: ChannelType.DM,
    name: null,
    recipients: [apiUser(user)],
  };
  state.dmsByUser.set(user.id, channel);
  state.channels.set(channel.id, channel);
  return channel;
}

export function isInGuild(channel: Channel): channel is GuildChannel {
  return channel.type === ChannelType.GuildText;
}

export function guildChannels(state: State): GuildChannel[] {
  return [...state.channels.values()].filter(isInGuild);
}

export function recipientOf(state: State, channel: Channel): User | undefined {
  const recipient = isInGuild(channel) ? undefined : channel.recipients?.[0];
  return recipient && requireUser(state, recipient.id);
}
