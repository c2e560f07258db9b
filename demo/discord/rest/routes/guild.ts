import { PermissionFlagsBits, RESTJSONErrorCodes } from 'discord.js';
import { z } from 'zod';
import { parseForm, refusal } from '../../errors';
import { guildChannels } from '../../guild/channels';
import { guildProfile } from '../../guild/profile';
import { addRole } from '../../guild/roles';
import { requireGuild, requirePermissions } from '../access';
import { botRoute } from '../route';

const MAX_ROLES = 250;

const color = z.int().min(0).max(0xffffff);

const roleForm = z.object({
  name: z.string().max(100).default('new role'),
  permissions: z.coerce.bigint().optional(),
  color: color.optional(),
  colors: z.object({ primary_color: color }).optional(),
  hoist: z.boolean().default(false),
  mentionable: z.boolean().default(false),
});

export const guildRoutes = [
  botRoute('GET', '/guilds/:guildId', (state, { guildId }) => {
    requireGuild(state, guildId);
    return { ...guildProfile(state), approximate_member_count: state.members.size };
  }),

  botRoute('GET', '/guilds/:guildId/channels', (state, { guildId }) => {
    requireGuild(state, guildId);
    return guildChannels(state);
  }),

  botRoute('GET', '/guilds/:guildId/roles', (state, { guildId }) => {
    requireGuild(state, guildId);
    return [...state.roles.values()];
  }),

  botRoute('POST', '/guilds/:guildId/roles', (state, { guildId }, { body }) => {
    requireGuild(state, guildId);
    const { name, colors, ...form } = parseForm(roleForm, body ?? {});
    // A bot cannot hand out a permission that it lacks.
    requirePermissions(state, PermissionFlagsBits.ManageRoles | (form.permissions ?? 0n));
    if (state.roles.size >= MAX_ROLES) {
      const code = RESTJSONErrorCodes.MaximumNumberOfGuildRolesReached;
      throw refusal(400, code, `Maximum number of guild roles reached (${MAX_ROLES})`);
    }
    return addRole(state, name, {
      ...form,
      color: colors?.primary_color ?? form.color,
      permissions: form.permissions ?? BigInt(state.roles.get(guildId)?.permissions ?? 0),
    });
  }),
];
