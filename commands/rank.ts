import { Command } from '@sapphire/framework';
import { pilotOption, suggestPilots } from '#bot/pilot-option';
import { respond } from '#bot/respond';
import { rankView } from '#bot/views/rank';
import { getPilotRank } from '#core/ranking/standing';
import { requireDiscordActor } from '#core/verification/discord-actor';

export class RankCommand extends Command {
  constructor(context: Command.LoaderContext) {
    super(context, { description: "Show a pilot's rank and the way to the next one" });
  }

  override registerApplicationCommands(registry: Command.Registry): void {
    registry.registerChatInputCommand((command) =>
      command
        .setName(this.name)
        .setDescription(this.description)
        .addStringOption(pilotOption('Yourself, unless you name another')),
    );
  }

  override chatInputRun(interaction: Command.ChatInputCommandInteraction): Promise<void> {
    const { ctx } = this.container;
    const username = interaction.options.getString('pilot');
    return respond(interaction, 'public', async () => {
      const who = username ? { username } : await requireDiscordActor(ctx, interaction.user.id);
      return rankView(ctx, await getPilotRank(ctx, who));
    });
  }

  override autocompleteRun(interaction: Command.AutocompleteInteraction): Promise<void> {
    return suggestPilots(this.container.ctx, interaction);
  }
}
