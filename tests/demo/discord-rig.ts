import { once } from 'node:events';
import { REST } from '@discordjs/rest';
import { Client, Events, GatewayIntentBits as Intent, Partials } from 'discord.js';
import { onTestFinished } from 'vitest';
import type { Settings } from '#demo/discord/settings';
import { startDiscord, type LoopbackDiscord } from '#demo/discord/start';

export const BASIC_INTENTS = Intent.Guilds | Intent.GuildMessages | Intent.DirectMessages;

/** A loopback Discord for this test alone, and a REST client that never retries. */
export async function openDiscord(settings?: Partial<Settings>) {
  const discord = await startDiscord(settings);
  onTestFinished(discord.close);
  const rest = new REST({ api: discord.api, retries: 0 }).setToken(discord.token);
  return { discord, rest };
}

export async function logIn(
  discord: LoopbackDiscord,
  intents: number = BASIC_INTENTS,
  token = discord.token,
) {
  const client = new Client({ intents, partials: [Partials.Channel], rest: { api: discord.api } });
  onTestFinished(() => client.destroy());
  await Promise.all([once(client, Events.ClientReady), client.login(token)]);
  return client;
}
