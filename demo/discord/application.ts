import { ApplicationFlags, GatewayIntentBits, type APIApplication } from 'discord.js';
import { PRIVILEGED_INTENTS } from './settings';
import type { State } from './state';

/** The "limited" flags are those of a bot in fewer than 100 servers. */
const FLAGS_BY_INTENT = [
  [GatewayIntentBits.GuildMembers, ApplicationFlags.GatewayGuildMembersLimited],
  [GatewayIntentBits.GuildPresences, ApplicationFlags.GatewayPresenceLimited],
  [GatewayIntentBits.MessageContent, ApplicationFlags.GatewayMessageContentLimited],
] as const;

export function isIntentAllowed(state: State, intents: number): boolean {
  return (intents & PRIVILEGED_INTENTS & ~state.settings.allowedIntents) === 0;
}

export function applicationFlags(state: State): Pick<APIApplication, 'flags' | 'flags_new'> {
  const flags = FLAGS_BY_INTENT.reduce(
    (bits, [intent, flag]) => (isIntentAllowed(state, intent) ? bits | flag : bits),
    0,
  );
  return { flags, flags_new: String(flags) };
}
