import type {
  ChatInputCommandInteraction,
  SlashCommandStringOption,
  SlashCommandSubcommandBuilder,
} from 'discord.js';
import type { Context } from '#core/context';
import type { Suggest } from '../suggestions';

export interface ClanSubcommand {
  name: string;
  description: string;
  options?: (builder: SlashCommandSubcommandBuilder) => SlashCommandSubcommandBuilder;
  /** Fills the subcommand's one autocompleted option. */
  suggest?: Suggest;
  run: (ctx: Context, interaction: ChatInputCommandInteraction) => Promise<unknown>;
}

type Option = (option: SlashCommandStringOption) => SlashCommandStringOption;

export function optionalText(name: string, description: string): Option {
  return (option) => option.setName(name).setDescription(description);
}

export function suggestedText(name: string, description: string): Option {
  return (option) =>
    optionalText(name, description)(option).setAutocomplete(true).setRequired(true);
}
