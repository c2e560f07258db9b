import { GatewayDispatchEvents } from 'discord.js';
import { dispatch } from '../gateway/dispatch';
import { sendGuild } from '../gateway/handshake';
import type { State } from '../state';
import { join, requireUser } from './users';

export function inviteBot(state: State, botRoleId: string): void {
  join(state, requireUser(state, state.botId), [botRoleId]);
  for (const session of state.sessions.values()) sendGuild(state, session);
}

export function kickBot(state: State): void {
  state.members.delete(state.botId);
  state.commands.delete(state.guildId);
  dispatch(state, GatewayDispatchEvents.GuildDelete, { id: state.guildId });
}
