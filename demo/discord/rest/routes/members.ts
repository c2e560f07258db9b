import { GatewayIntentBits, PermissionFlagsBits, type APIGuildMember } from 'discord.js';
import { z } from 'zod';
import { isIntentAllowed } from '../../application';
import { found, missingAccess, missingPermissions, parseForm } from '../../errors';
import { botOutranks } from '../../guild/permissions';
import { setMemberRoles } from '../../guild/users';
import { compareIds } from '../../ids';
import { snowflake } from '../../limits/fields';
import type { State } from '../../state';
import { requireGuild, requirePermissions } from '../access';
import { botRoute } from '../route';

const MEMBER_ROLE = '/guilds/:guildId/members/:userId/roles/:roleId';

const pageQuery = z.object({
  limit: z.coerce.number().int().min(1).max(1000).default(1),
  after: snowflake.default('0'),
});

export const memberRoutes = [
  botRoute('GET', '/guilds/:guildId/members', (state, { guildId }, { query }) => {
    requireGuild(state, guildId);
    if (!isIntentAllowed(state, GatewayIntentBits.GuildMembers)) throw missingAccess();
    const { limit, after } = parseForm(pageQuery, query);
    return [...state.members.values()]
      .filter(({ user }) => compareIds(user.id, after) > 0)
      .sort((a, b) => compareIds(a.user.id, b.user.id))
      .slice(0, limit);
  }),

  botRoute('GET', '/guilds/:guildId/members/:userId', requireMember),

  botRoute('PUT', MEMBER_ROLE, (state, params) => {
    const member = requireMember(state, params);
    requireAssignable(state, params.roleId);
    setMemberRoles(state, member, [...new Set([...member.roles, params.roleId])]);
  }),

  botRoute('DELETE', MEMBER_ROLE, (state, params) => {
    const member = requireMember(state, params);
    requireAssignable(state, params.roleId);
    setMemberRoles(
      state,
      member,
      member.roles.filter((id) => id !== params.roleId),
    );
  }),
];

function requireMember(state: State, params: { guildId: string; userId: string }): APIGuildMember {
  requireGuild(state, params.guildId);
  return found('Member', state.members.get(params.userId));
}

function requireAssignable(state: State, roleId: string): void {
  const role = found('Role', roleId === state.guildId ? undefined : state.roles.get(roleId));
  requirePermissions(state, PermissionFlagsBits.ManageRoles);
  if (role.managed || !botOutranks(state, role)) throw missingPermissions();
}
