import { Events, type SapphireClient } from '@sapphire/framework';
import type { Context } from '#core/context';
import { messageOf } from '#core/log';

/** Keeps `connections.bot` true, and says in one line whenever it changes. */
export function trackConnection(client: SapphireClient, { connections, log }: Context): void {
  let registration: 'pending' | 'done' | 'failed' = 'pending';

  function fail(cause: string): void {
    connections.bot = 'failed';
    log.error(`${cause} The portal stays up.`);
  }

  function recover(): void {
    if (registration !== 'done' || connections.bot === 'online') return;
    connections.bot = 'online';
    log.info(`The bot is online as ${client.user?.username}.`);
  }

  client
    // `login` resolves before this, while the commands are not there yet.
    .on(Events.ApplicationCommandRegistriesRegistered, () => {
      if (registration === 'pending') registration = 'done';
      recover();
    })
    .on(Events.ApplicationCommandRegistriesBulkOverwriteError, (error) => {
      registration = 'failed';
      fail(
        `Discord refused the bot's commands (${messageOf(error)}). Check DISCORD_GUILD_ID and that the bot is in that server, then restart Starport.`,
      );
    })
    .on(Events.CommandApplicationCommandRegistryError, (err, { name }) => {
      log.error({ err }, `The /${name} command could not be built`);
    })
    .on(Events.ShardReconnecting, () => {
      if (connections.bot !== 'online') return;
      connections.bot = 'connecting';
      log.warn('The bot lost its connection to Discord and is reconnecting.');
    })
    .on(Events.ShardResume, recover)
    .on(Events.ShardReady, recover)
    .on(Events.ShardDisconnect, ({ code }) => {
      if (connections.bot !== 'off')
        fail(`Discord closed the bot's connection for good (code ${code}).`);
    });
}
