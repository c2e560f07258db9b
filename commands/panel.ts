import { Command } from '@sapphire/framework';
import type { GuildTextBasedChannel } from 'discord.js';
import { FORBIDDEN, hasCode } from '#bot/discord-errors';
import { listPermissions, TO_POST } from '#bot/guild/permissions';
import type { Reply } from '#bot/render/embed';
import { respond } from '#bot/respond';
import { verifyPanelView } from '#bot/views/verify-panel';
import { conflict } from '#core/refusal';
import { requireDiscordActor } from '#core/verification/discord-actor';
import { postVerifyPanel } from '#core/verification/post-panel';

async function post(channel: GuildTextBasedChannel, panel: Reply): Promise<void> {
  try {
    await channel.send({ ...panel, nonce: Date.now(), enforceNonce: true });
  } catch (error) {
    if (!hasCode(error, ...FORBIDDEN)) throw error;
    throw conflict(`The bot may not post here. Allow it ${listPermissions(TO_POST)}.`);
  }
}

export class PanelCommand extends Command {
  constructor(context: Command.LoaderContext) {
    super(context, { description: 'Post a Verify button in this channel' });
  }

  override registerApplicationCommands(registry: Command.Registry): void {
    registry.registerChatInputCommand({ name: this.name, description: this.description });
  }

  override chatInputRun(interaction: Command.ChatInputCommandInteraction): Promise<void> {
    const { ctx } = this.container;
    const channel = interaction.inCachedGuild() && interaction.channel;
    return respond(interaction, 'private', async () => {
      const actor = await requireDiscordActor(ctx, interaction.user.id);
      if (!channel) throw conflict('Run /panel in the channel that should have the button.');
      await postVerifyPanel(ctx, actor, {
        name: channel.name,
        post: () => post(channel, verifyPanelView(ctx)),
      });
      return { content: 'The panel is up. It keeps working until you delete it.' };
    });
  }
}
