import { Subcommand } from '@sapphire/plugin-subcommands';
import { MAX_CHOICES } from '#bot/render/embed';
import { respond, suggest } from '#bot/respond';
import { activeTitleView, titlesView } from '#bot/views/titles';
import { listOwnTitles } from '#core/titles/catalogue';
import { NONE, setActiveTitleByName } from '#core/titles/choose-by-name';
import { searchTitles } from '#core/titles/model/search';
import { requireDiscordActor } from '#core/verification/discord-actor';

export class TitlesCommand extends Subcommand {
  constructor(context: Subcommand.LoaderContext) {
    super(context, {
      description: 'See your titles and choose the one that you wear',
      subcommands: [
        { name: 'list', chatInputRun: (interaction) => this.list(interaction) },
        { name: 'set', chatInputRun: (interaction) => this.set(interaction) },
      ],
    });
  }

  override registerApplicationCommands(registry: Subcommand.Registry): void {
    registry.registerChatInputCommand((command) =>
      command
        .setName(this.name)
        .setDescription(this.description)
        .addSubcommand((list) =>
          list.setName('list').setDescription('Show your titles, and all the others'),
        )
        .addSubcommand((set) =>
          set
            .setName('set')
            .setDescription('Wear one of your titles')
            .addStringOption((option) =>
              option
                .setName('title')
                .setDescription(`One that you have achieved, or "${NONE}"`)
                .setRequired(true)
                .setAutocomplete(true),
            ),
        ),
    );
  }

  override async autocompleteRun(interaction: Subcommand.AutocompleteInteraction): Promise<void> {
    const { ctx } = this.container;
    const actor = await requireDiscordActor(ctx, interaction.user.id);
    const { achieved } = await listOwnTitles(ctx, actor);
    const choices = searchTitles(achieved, interaction.options.getFocused())
      .slice(0, MAX_CHOICES - 1)
      .map(({ id, name }) => ({ name, value: String(id) }));
    await suggest(interaction, [...choices, { name: 'No title', value: NONE }]);
  }

  private list(interaction: Subcommand.ChatInputCommandInteraction): Promise<void> {
    const { ctx } = this.container;
    return respond(interaction, 'private', async () => {
      const actor = await requireDiscordActor(ctx, interaction.user.id);
      return titlesView(ctx, actor, { scope: 'yours', page: 1 });
    });
  }

  private set(interaction: Subcommand.ChatInputCommandInteraction): Promise<void> {
    const { ctx } = this.container;
    const typed = interaction.options.getString('title', true);
    return respond(interaction, 'private', async () => {
      const actor = await requireDiscordActor(ctx, interaction.user.id);
      return activeTitleView(await setActiveTitleByName(ctx, actor, typed));
    });
  }
}
