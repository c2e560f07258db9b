import { PermissionFlagsBits } from 'discord.js';
import { found, missingAccess, missingPermissions, notFound } from '../errors';
import { botCan } from '../guild/permissions';
import type { Channel } from '../model';
import type { State } from '../state';

export function isBotInGuild(state: State, guildId: string): boolean {
  return guildId === state.guildId && state.members.has(state.botId);
}

export function requireGuild(state: State, guildId: string): void {
  if (!isBotInGuild(state, guildId)) throw notFound('Guild');
}

export function requireChannel(state: State, channelId: string): Channel {
  const channel = found('Channel', state.channels.get(channelId));
  if (!botCan(state, PermissionFlagsBits.ViewChannel, channel)) throw missingAccess();
  return channel;
}

export function requirePermissions(state: State, permissions: bigint, channel?: Channel): void {
  if (!botCan(state, permissions, channel)) throw missingPermissions();
}
