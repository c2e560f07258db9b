import { GatewayIntentBits } from 'discord.js';

export const PRIVILEGED_INTENTS: number =
  GatewayIntentBits.GuildMembers |
  GatewayIntentBits.GuildPresences |
  GatewayIntentBits.MessageContent;

export interface Settings {
  /** 0 takes any free port. */
  port: number;
  /** The privileged intent bits that are switched on in the developer portal. */
  allowedIntents: number;
  /** The deadline for acknowledging an interaction. */
  ackMs: number;
  /** The life of an interaction token. */
  tokenMs: number;
  /** How long `enforce_nonce` remembers. Discord says only "a few minutes". */
  nonceMs: number;
  /** How long a user waits for the bot. */
  waitMs: number;
}

export const DEFAULT_SETTINGS: Settings = {
  port: 0,
  allowedIntents: PRIVILEGED_INTENTS,
  ackMs: 3000,
  tokenMs: 15 * 60_000,
  nonceMs: 2 * 60_000,
  waitMs: 15_000,
};
