import { setTimeout } from 'node:timers/promises';
import type { SapphireClient } from '@sapphire/framework';
import type { Context } from '#core/context';
import { messageOf } from '#core/log';
import { MINUTE_MS, SECOND_MS } from '#core/model/time';
import type { Courier } from '#core/outbox/message';
import { createClient, logInClient } from './client';
import { discordCouriers } from './couriers/index';
import { isBadToken } from './discord-errors';
import { RestGuild } from './guild/rest-guild';
import { readPrivilegedIntents } from './intents';
import type { Pieces } from './pieces';
import { DiscordRest } from './rest';

const FIRST_RETRY_MS = SECOND_MS;
/** Keeps a day of failures under the 1,000 logins at which Discord resets the token. */
const MAX_RETRY_MS = 2 * MINUTE_MS;

export interface Bot {
  couriers: Courier[];
  stop(): Promise<void>;
}

/** Connects in the background, and keeps trying through an outage. The portal never waits for it. */
export function startBot(ctx: Context, pieces: Pieces): Bot {
  const { connections, log, settings } = ctx;
  const rest = new DiscordRest(settings.discord);
  const stopping = new AbortController();
  let client: SapphireClient | undefined;

  async function logIn(): Promise<void> {
    if (!client) {
      const allowed = await readPrivilegedIntents(rest);
      connections.botReadsChannels = allowed.messageContent;
      client = await createClient(ctx, pieces, allowed);
    }
    if (stopping.signal.aborted) return;
    await logInClient(client, settings.discord.token);
  }

  async function connect(): Promise<void> {
    for (let failures = 0; !stopping.signal.aborted; failures += 1) {
      try {
        return await logIn();
      } catch (error) {
        if (isBadToken(error)) {
          connections.bot = 'failed';
          return log.error(
            'Discord refused DISCORD_TOKEN, so the bot is off. The portal stays up.',
          );
        }
        if (failures === 0)
          log.warn(
            `Discord cannot be reached (${messageOf(error)}). The portal stays up, and the bot keeps trying.`,
          );
      }
      const delayMs = Math.min(FIRST_RETRY_MS * 2 ** failures, MAX_RETRY_MS);
      await setTimeout(delayMs, undefined, { signal: stopping.signal }).catch(() => undefined);
    }
  }

  const { guildId } = settings.discord;
  if (guildId) connections.guild = new RestGuild(rest, guildId);
  else log.warn('Without DISCORD_GUILD_ID, commands are global and no role is given.');
  connections.bot = 'connecting';
  void connect();

  return {
    couriers: discordCouriers(ctx, rest),
    async stop() {
      stopping.abort();
      connections.bot = 'off';
      await client?.destroy();
    },
  };
}
