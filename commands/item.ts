import { Command } from '@sapphire/framework';
import { MAX_LENGTH } from '#bot/render/embed';
import { respond, suggest } from '#bot/respond';
import { itemView } from '#bot/views/item';
import { findItem } from '#core/codex/find-item';
import { searchItems } from '#core/codex/model/search';

export class ItemCommand extends Command {
  constructor(context: Command.LoaderContext) {
    super(context, { description: 'Look up an ore, ship, weapon or skill in the Codex' });
  }

  override registerApplicationCommands(registry: Command.Registry): void {
    registry.registerChatInputCommand((command) =>
      command
        .setName(this.name)
        .setDescription(this.description)
        .addStringOption((option) =>
          option
            .setName('name')
            .setDescription('The item, or a word that describes it')
            .setRequired(true)
            .setMaxLength(MAX_LENGTH.choice)
            .setAutocomplete(true),
        ),
    );
  }

  override chatInputRun(interaction: Command.ChatInputCommandInteraction): Promise<void> {
    return respond(interaction, 'public', async () => {
      const { item, others } = findItem(interaction.options.getString('name', true));
      return itemView(this.container.ctx.settings, item, others);
    });
  }

  override autocompleteRun(interaction: Command.AutocompleteInteraction): Promise<void> {
    const choices = searchItems(interaction.options.getFocused()).map(
      ({ fullname, category, code }) => ({
        name: `${fullname} (${category})`,
        value: code,
      }),
    );
    return suggest(interaction, choices);
  }
}
