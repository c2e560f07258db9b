import {
  GatewayIntentBits,
  GatewayOpcodes,
  type GatewayDispatchEvents,
  type GatewayDispatchPayload,
} from 'discord.js';
import { pushBounded } from '../bounded';
import type { Session, State } from '../state';

const BACKLOG_FRAMES = 1000;

type DataOf<Event> = Extract<GatewayDispatchPayload, { t: Event }>['d'];

export function sendEvent<Event extends GatewayDispatchEvents>(
  session: Session,
  event: Event,
  data: DataOf<Event>,
): void {
  session.sequence += 1;
  const frame = JSON.stringify({
    op: GatewayOpcodes.Dispatch,
    t: event,
    s: session.sequence,
    d: data,
  });
  pushBounded(session.backlog, frame, BACKLOG_FRAMES);
  if (session.socket.readyState === session.socket.OPEN) session.socket.send(frame);
}

export function hasIntent(session: Session, intent: number): boolean {
  return (session.intents & intent) === intent;
}

/** Reports a change to listeners, and to every session that asked for the intent. */
export function dispatch<Event extends GatewayDispatchEvents>(
  state: State,
  event: Event,
  data: DataOf<Event>,
  intent: number = GatewayIntentBits.Guilds,
): void {
  for (const session of state.sessions.values()) {
    if (hasIntent(session, intent)) sendEvent(session, event, data);
  }
  state.changes.notify();
}
