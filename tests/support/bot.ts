import { afterAll, expect, onTestFinished } from 'vitest';
import { buildApp } from '#api/app';
import { startBot } from '#bot/bot';
import { discordCouriers } from '#bot/couriers/index';
import { RestGuild } from '#bot/guild/rest-guild';
import { patientRest, promptRest } from '#bot/rest';
import { PIECES } from '#commands/index';
import { Outbox } from '#core/kernel/outbox/outbox';
import type { Environment } from '#core/kernel/settings';
import { setUpServer } from '#demo/discord-settings';
import type { Settings } from '#demo/discord/settings';
import { startDiscord } from '#demo/discord/start';
import { resetSapphire } from './sapphire';
import { waitUntil } from './wait';
import { borrowTestContext, openTestContext, worldOf, type PilotOptions } from './world';

async function assemble(
  open: typeof openTestContext,
  environment: Environment,
  discordSettings?: Partial<Settings>,
) {
  const discord = await startDiscord(discordSettings);
  const { environment: pointers, ...server } = setUpServer(discord);
  const parts = await open({ ...pointers, ...environment });
  const world = worldOf(await buildApp(parts.ctx), parts);
  const { guildId } = world.ctx.settings.discord;
  if (guildId) world.ctx.connections.guild = new RestGuild(promptRest(world.ctx), guildId);
  const outbox = new Outbox(world.ctx, discordCouriers(world.ctx, patientRest(world.ctx)));

  return {
    ...world,
    ...server,
    discord,
    flush: () => outbox.flush(),
    /** Sends what is due in the outbox, and what that sending queues. Nothing goes out by itself. */
    async deliver() {
      await outbox.flush();
      await outbox.flush();
    },
    /** A verified pilot. `user` is their Discord user, so the pilot can be passed as `where`. */
    async member(username: string, options: PilotOptions = {}) {
      const user = discord.addUser(username.toLowerCase());
      const pilot = await world.pilot(username, {
        discordId: user.id,
        discordUsername: user.username,
        ...options,
      });
      return Object.assign(pilot, { user });
    },
    async close() {
      await world.app.close();
      await parts.release();
      await discord.close();
    },
  };
}

/** A world whose outbox sends to a loopback Discord. It has no gateway client, so each test can have its own. */
export async function createDiscordWorld(environment: Environment = {}) {
  const world = await assemble(borrowTestContext, environment);
  onTestFinished(() => world.close());
  return world;
}

/** The same with the real bot online. A process can have one at a time, so await this once, at the top of a file. */
export async function startBotWorld(
  environment: Environment = {},
  discordSettings?: Partial<Settings>,
) {
  const world = await assemble(openTestContext, environment, discordSettings);
  const bot = startBot(world.ctx, PIECES);
  afterAll(async () => {
    await bot.stop();
    await resetSapphire();
    await world.close();
    expect(world.discord.unhandled).toEqual([]);
  });
  await waitUntil(
    () => world.ctx.connections.bot === 'online',
    () => `The bot did not come online:\n${world.logs.join('')}`,
  );
  return world;
}
