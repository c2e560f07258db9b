import { PermissionFlagsBits, type APIRole } from 'discord.js';
import type { GuildChannel, User } from '../model';
import type { State } from '../state';
import { addChannel } from './channels';
import { BASIC_PERMISSIONS } from './permissions';
import { addRole } from './roles';
import { addUser } from './users';

/** What every loopback guild starts with. */
export interface Founders {
  bot: User;
  /** Managed, at position 10, with Manage Roles. */
  botRole: APIRole;
  /** The guild's owner, whose Admin role is at position 20. */
  admin: User;
  /** An ordinary member, who acts unless another user is named. */
  player: User;
  general: GuildChannel;
}

export function foundGuild(state: State): Founders {
  addRole(state, '@everyone', { id: state.guildId, position: 0, permissions: BASIC_PERMISSIONS });
  const adminRole = addRole(state, 'Admin', {
    position: 20,
    permissions: PermissionFlagsBits.Administrator,
  });
  const botRole = addRole(state, 'Bot', {
    position: 10,
    permissions: PermissionFlagsBits.ManageRoles,
    managed: true,
    tags: { bot_id: state.botId },
  });
  return {
    botRole,
    bot: addUser(state, 'Starport', { id: state.botId, bot: true, roles: [botRole.id] }),
    admin: addUser(state, 'admin', { id: state.ownerId, roles: [adminRole.id] }),
    player: addUser(state, 'player'),
    general: addChannel(state, 'general'),
  };
}
