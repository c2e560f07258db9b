import { randomUUID } from 'node:crypto';
import { GatewayDispatchEvents, GatewayIntentBits } from 'discord.js';
import type { WebSocket } from 'ws';
import { applicationFlags } from '../application';
import { guildChannels } from '../guild/channels';
import { guildProfile } from '../guild/profile';
import { apiUser, requireUser } from '../guild/users';
import type { Session, State } from '../state';
import { hasIntent, sendEvent } from './dispatch';

export function openSession(state: State, socket: WebSocket, intents: number): Session {
  const session: Session = { id: randomUUID(), intents, socket, sequence: 0, backlog: [] };
  state.sessions.set(session.id, session);
  const isMember = state.members.has(state.botId);
  sendEvent(session, GatewayDispatchEvents.Ready, {
    v: 10,
    user: apiUser(requireUser(state, state.botId)),
    guilds: isMember ? [{ id: state.guildId, unavailable: true }] : [],
    session_id: session.id,
    resume_gateway_url: state.gatewayUrl,
    application: { id: state.botId, ...applicationFlags(state) },
  });
  sendGuild(state, session);
  return session;
}

/** Replays what the bot missed. Gives nothing if the session or those frames are gone. */
export function resumeSession(
  state: State,
  socket: WebSocket,
  sessionId: string,
  lastSequence: number,
): Session | undefined {
  const session = state.sessions.get(sessionId);
  if (!session) return undefined;
  const firstMissed = session.backlog.length - (session.sequence - lastSequence);
  if (firstMissed < 0) {
    state.sessions.delete(sessionId);
    return undefined;
  }
  session.socket = socket;
  for (const frame of session.backlog.slice(firstMissed)) socket.send(frame);
  sendEvent(session, GatewayDispatchEvents.Resumed, undefined as never);
  return session;
}

export function sendGuild(state: State, session: Session): void {
  const botMember = state.members.get(state.botId);
  if (!botMember || !hasIntent(session, GatewayIntentBits.Guilds)) return;
  sendEvent(session, GatewayDispatchEvents.GuildCreate, {
    ...guildProfile(state),
    joined_at: botMember.joined_at ?? new Date().toISOString(),
    unavailable: false,
    large: state.members.size > 250,
    member_count: state.members.size,
    // As on Discord without the presences intent, only the bot's own member comes with the guild.
    members: [botMember],
    channels: guildChannels(state),
    threads: [],
    presences: [],
    voice_states: [],
    stage_instances: [],
    guild_scheduled_events: [],
    soundboard_sounds: [],
  });
}
