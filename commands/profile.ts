import { Command } from '@sapphire/framework';
import { ApplicationCommandType, type CommandInteraction } from 'discord.js';
import { pilotOption, suggestPilots } from '#bot/pilot-option';
import { pilotCardView } from '#bot/views/pilot-card';
import { requireAccountNamed } from '#core/accounts/account';
import { prepareCard } from '#core/card/render-card';
import { notFound } from '#core/refusal';
import { getDiscordActor, requireDiscordActor } from '#core/verification/discord-actor';

export class ProfileCommand extends Command {
  constructor(context: Command.LoaderContext) {
    super(context, { description: "Show a pilot's card" });
  }

  override registerApplicationCommands(registry: Command.Registry): void {
    registry.registerChatInputCommand((command) =>
      command
        .setName(this.name)
        .setDescription(this.description)
        .addStringOption(pilotOption('Yourself, unless you name another')),
    );
    registry.registerContextMenuCommand({ name: 'Pilot card', type: ApplicationCommandType.User });
  }

  override async chatInputRun(interaction: Command.ChatInputCommandInteraction): Promise<void> {
    const { ctx } = this.container;
    const username = interaction.options.getString('pilot');
    const userId = username
      ? (await requireAccountNamed(ctx.db.read, username)).id
      : (await requireDiscordActor(ctx, interaction.user.id)).userId;
    await this.#showCard(interaction, userId);
  }

  override async contextMenuRun(interaction: Command.ContextMenuCommandInteraction): Promise<void> {
    const { targetId, user } = interaction;
    const findActor = targetId === user.id ? requireDiscordActor : getDiscordActor;
    const target = await findActor(this.container.ctx, targetId);
    if (!target) throw notFound('That member has not linked a pilot. They can do so with /verify.');
    await this.#showCard(interaction, target.userId);
  }

  override autocompleteRun(interaction: Command.AutocompleteInteraction): Promise<void> {
    return suggestPilots(this.container.ctx, interaction);
  }

  /** Refusals come before the acknowledgement, to stay private. Drawing comes after it. */
  async #showCard(interaction: CommandInteraction, userId: string): Promise<void> {
    const { ctx } = this.container;
    const face = await prepareCard(ctx, userId);
    await interaction.deferReply();
    await interaction.editReply(await pilotCardView(ctx, userId, face));
  }
}
