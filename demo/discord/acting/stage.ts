import { dmWith, isInGuild } from '../guild/channels';
import { openInteraction, type Origin, type Payload } from '../interactions/open';
import type { Channel, Interaction, User } from '../model';
import type { State } from '../state';
import { waitFor } from '../wait';

export interface Where {
  /** By default `player`, or the one user who can see the message or modal being used. */
  user?: User;
  /** Act in the user's direct messages with the bot. */
  dm?: boolean;
  /** By default `general`, or the channel of the message or modal being used. */
  channel?: Channel;
  /** Wait for the answer (`done`, the default), for the acknowledgement, or not at all. */
  until?: 'done' | 'ack' | 'sent';
  waitMs?: number;
}

export interface Place {
  user: User;
  channel: Channel;
}

/** The world that a user acts in, and who acts where unless told otherwise. */
export interface Stage extends Place {
  state: State;
}

export function placeOf({ state, ...usual }: Stage, where: Where): Place {
  const user = where.user ?? usual.user;
  const channel = where.dm ? dmWith(state, user) : (where.channel ?? usual.channel);
  if (!state.channels.has(channel.id)) throw new Error(`The channel ${channel.name} was deleted`);
  if (isInGuild(channel) && !state.members.has(user.id)) {
    throw new Error(`${user.username} is not in the server`);
  }
  return { user, channel };
}

export async function interact(
  state: State,
  payload: Payload,
  origin: Origin,
  { until = 'done', waitMs }: Where,
): Promise<Interaction> {
  const interaction = openInteraction(state, payload, origin);
  const subject =
    'custom_id' in payload.data ? `"${payload.data.custom_id}"` : `/${origin.command}`;
  if (until === 'ack')
    await waitFor(state, () => interaction.type, `an acknowledgement of ${subject}`, waitMs);
  if (until === 'done')
    await waitFor(state, () => interaction.done, `an answer to ${subject}`, waitMs);
  return interaction;
}
