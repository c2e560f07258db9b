import { GatewayDispatchEvents, type APIRole } from 'discord.js';
import { found } from '../errors';
import { dispatch } from '../gateway/dispatch';
import { newId } from '../ids';
import { NO_FLAGS } from '../model';
import type { State } from '../state';

export interface RoleOptions extends Partial<Omit<APIRole, 'name' | 'permissions' | 'colors'>> {
  permissions?: bigint;
}

export function addRole(state: State, name: string, options: RoleOptions = {}): APIRole {
  const { id = newId(), permissions = 0n, color = 0, ...rest } = options;
  const role: APIRole = {
    id,
    name,
    color,
    colors: { primary_color: color, secondary_color: null, tertiary_color: null },
    permissions: String(permissions),
    position: 1,
    hoist: false,
    managed: false,
    mentionable: false,
    flags: NO_FLAGS,
    ...rest,
  };
  state.roles.set(id, role);
  dispatch(state, GatewayDispatchEvents.GuildRoleCreate, { guild_id: state.guildId, role });
  return role;
}

export function updateRole(state: State, id: string, change: Partial<APIRole>): void {
  const role = Object.assign(found('Role', state.roles.get(id)), change);
  dispatch(state, GatewayDispatchEvents.GuildRoleUpdate, { guild_id: state.guildId, role });
}

export function deleteRole(state: State, { id }: { id: string }): void {
  state.roles.delete(id);
  for (const member of state.members.values()) {
    member.roles = member.roles.filter((held) => held !== id);
  }
  dispatch(state, GatewayDispatchEvents.GuildRoleDelete, { guild_id: state.guildId, role_id: id });
}
