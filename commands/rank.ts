import { Command } from '@sapphire/framework';
import { MAX_CHOICES } from '#bot/render/embed';
import { respond, suggest } from '#bot/respond';
import { rankView } from '#bot/views/rank';
import { suggestPilotNames } from '#core/accounts/search-pilots';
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
        .addStringOption((option) =>
          option
            .setName('pilot')
            .setDescription('Yourself, unless you name another')
            .setAutocomplete(true),
        ),
    );
  }

  override chatInputRun(interaction: Command.ChatInputCommandInteraction): Promise<void> {
    const { ctx } = this.container;
    const username = interaction.options.getString('pilot');
    return respond(interaction, 'public', async () => {
      const who = username ? { username } : await requireDiscordActor(ctx, interaction.user.id);
      return rankView(await getPilotRank(ctx, who));
    });
  }

  override async autocompleteRun(interaction: Command.AutocompleteInteraction): Promise<void> {
    const typed = interaction.options.getFocused();
    await suggest(interaction, await suggestPilotNames(this.container.ctx, typed, MAX_CHOICES));
  }
}
