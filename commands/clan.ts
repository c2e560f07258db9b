import { container, type Command } from '@sapphire/framework';
import { Subcommand, type SubcommandMappingMethod } from '@sapphire/plugin-subcommands';
import type { SlashCommandSubcommandBuilder as Builder } from 'discord.js';
import { BROWSING } from '#bot/clans/subcommands/browsing';
import type { ClanSubcommand } from '#bot/clans/subcommands/definition';
import { DIPLOMACY } from '#bot/clans/subcommands/diplomacy';
import { JOINING } from '#bot/clans/subcommands/joining';
import { LEADING } from '#bot/clans/subcommands/leading';
import { suggest } from '#bot/respond';

const TOP_LEVEL = [...BROWSING, ...JOINING, ...LEADING];

function mappingOf({ name, run }: ClanSubcommand): SubcommandMappingMethod {
  return { name, chatInputRun: (interaction) => run(container.ctx, interaction) };
}

function builderOf({ name, description, options }: ClanSubcommand): (builder: Builder) => Builder {
  return (builder) => (options?.(builder) ?? builder).setName(name).setDescription(description);
}

export class ClanCommand extends Subcommand {
  constructor(context: Command.LoaderContext) {
    super(context, {
      description: 'Find, join and run a clan',
      subcommands: [
        ...TOP_LEVEL.map(mappingOf),
        { name: 'diplomacy', type: 'group', entries: DIPLOMACY.map(mappingOf) },
      ],
    });
  }

  override registerApplicationCommands(registry: Command.Registry): void {
    registry.registerChatInputCommand((command) => {
      command.setName(this.name).setDescription(this.description);
      for (const subcommand of TOP_LEVEL) command.addSubcommand(builderOf(subcommand));
      return command.addSubcommandGroup((group) => {
        for (const subcommand of DIPLOMACY) group.addSubcommand(builderOf(subcommand));
        return group.setName('diplomacy').setDescription('Wars and alliances');
      });
    });
  }

  override async autocompleteRun(interaction: Command.AutocompleteInteraction): Promise<void> {
    const { options, user } = interaction;
    const siblings = options.getSubcommandGroup() ? DIPLOMACY : TOP_LEVEL;
    const subcommand = siblings.find(({ name }) => name === options.getSubcommand());
    const choices = await subcommand?.suggest?.(this.container.ctx, user.id, options.getFocused());
    await suggest(interaction, choices ?? []);
  }
}
