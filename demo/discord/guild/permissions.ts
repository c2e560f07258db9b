import { PermissionFlagsBits as Permission, PermissionsBitField, type APIRole } from 'discord.js';
import { compareIds } from '../ids';
import type { Channel } from '../model';
import type { State } from '../state';
import { isInGuild } from './channels';

/** What `@everyone` starts with, and what anyone has in a direct message. */
export const BASIC_PERMISSIONS = PermissionsBitField.resolve([
  Permission.ViewChannel,
  Permission.SendMessages,
  Permission.EmbedLinks,
  Permission.AttachFiles,
  Permission.ReadMessageHistory,
  Permission.MentionEveryone,
  Permission.UseApplicationCommands,
]);

export function permissionsOf(state: State, userId: string, channel?: Channel): bigint {
  if (channel && !isInGuild(channel)) return BASIC_PERMISSIONS;
  const roles = rolesOf(state, userId);
  const base = roles.reduce((bits, role) => bits | BigInt(role.permissions), 0n);
  if (userId === state.ownerId || base & Permission.Administrator) return PermissionsBitField.All;

  // Overwrites apply in three layers, each of which denies first and then allows.
  const heldIds = roles.map(({ id }) => id).filter((id) => id !== state.guildId);
  return [[state.guildId], heldIds, [userId]].reduce((bits, ids) => {
    const layer = channel?.permission_overwrites.filter(({ id }) => ids.includes(id)) ?? [];
    const denied = layer.reduce((left, { deny }) => left & ~BigInt(deny), bits);
    return layer.reduce((granted, { allow }) => granted | BigInt(allow), denied);
  }, base);
}

export function botCan(state: State, permissions: bigint, channel?: Channel): boolean {
  return (permissionsOf(state, state.botId, channel) & permissions) === permissions;
}

/** Between two roles at one position, the older is the higher. */
export function botOutranks(state: State, role: APIRole): boolean {
  return rolesOf(state, state.botId).some(
    (held) => (held.position - role.position || compareIds(role.id, held.id)) > 0,
  );
}

function rolesOf(state: State, userId: string): APIRole[] {
  const member = state.members.get(userId);
  if (!member) return [];
  return [state.guildId, ...member.roles].flatMap((id) => state.roles.get(id) ?? []);
}
