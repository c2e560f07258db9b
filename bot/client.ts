import '@sapphire/plugin-subcommands/register';
import {
  ApplicationCommandRegistries,
  container,
  LogLevel,
  RegisterBehavior,
  type SapphireClient,
} from '@sapphire/framework';
import { GatewayIntentBits, MessageManager, Options, Partials } from 'discord.js';
import type { Context } from '#core/kernel/context';
import { GatewayStrategy } from './gateway';
import type { PrivilegedIntents } from './intents';
import { MultilingualClient } from './languages';
import { trackConnection } from './listeners/connection';
import { answerFailures } from './listeners/failures';
import { keepOtherGlobalCommands } from './listeners/global-commands';
import { watchGuild } from './listeners/guild';
import { hideable, type Pieces } from './pieces';

/** Sapphire keeps its state in a global container, so a process can have only one of these. */
export async function createClient(
  ctx: Context,
  pieces: Pieces,
  allowed: PrivilegedIntents,
): Promise<SapphireClient> {
  const { apiUrl, guildId } = ctx.settings.discord;
  container.ctx = ctx;
  ApplicationCommandRegistries.setDefaultBehaviorWhenNotIdentical(RegisterBehavior.BulkOverwrite);
  ApplicationCommandRegistries.setDefaultGuildIds(guildId ? [guildId] : null);

  const client = new MultilingualClient({
    intents: [
      GatewayIntentBits.Guilds,
      GatewayIntentBits.GuildMessages,
      GatewayIntentBits.DirectMessages,
      ...(allowed.messageContent ? [GatewayIntentBits.MessageContent] : []),
      ...(allowed.members ? [GatewayIntentBits.GuildMembers] : []),
    ],
    // Without it, direct messages never arrive.
    partials: [Partials.Channel],
    rest: { api: apiUrl },
    ws: { buildStrategy: (manager) => new GatewayStrategy(manager) },
    allowedMentions: { parse: [], repliedUser: false },
    // discord.js goes by the name of the class, which the bundler may change.
    makeCache: Options.cacheWithLimits({ [MessageManager.name]: 0 }),
    // A moderation bot may have deleted the message that we answer.
    failIfNotExists: false,
    // A pasted slash command can arrive as plain text.
    defaultPrefix: ['!', '/'],
    caseInsensitiveCommands: true,
    loadMessageCommandListeners: true,
    // Scanning folders finds nothing in a bundle, and the overwrite would then delete every command.
    baseUserDirectory: null,
    // Our listeners log, in the same form as the rest of the server.
    logger: { level: LogLevel.None },
    loadDefaultErrorListeners: false,
    loadSubcommandErrorListeners: false,
    loadApplicationCommandRegistriesStatusListeners: false,
  });

  for (const [name, piece] of Object.entries(pieces.commands)) {
    await container.stores.loadPiece({ store: 'commands', name, piece: hideable(piece) });
  }
  for (const handler of pieces.handlers) {
    await container.stores.loadPiece({ store: 'interaction-handlers', ...handler });
  }

  await container.stores.load();

  trackConnection(client, ctx);
  answerFailures(client, ctx);
  keepOtherGlobalCommands(client);
  watchGuild(client, ctx);
  return client;
}
