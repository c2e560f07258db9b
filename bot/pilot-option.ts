import type { AutocompleteInteraction, SlashCommandStringOption } from 'discord.js';
import { suggestPilotNames } from '#core/accounts/search-pilots';
import type { Context } from '#core/context';
import { MAX_CHOICES } from './render/embed';
import { suggest } from './respond';

/** A command's `pilot` option. Its `autocompleteRun` calls `suggestPilots`. */
export function pilotOption(
  description: string,
): (option: SlashCommandStringOption) => SlashCommandStringOption {
  return (option) => option.setName('pilot').setDescription(description).setAutocomplete(true);
}

export async function suggestPilots(
  ctx: Context,
  interaction: AutocompleteInteraction,
): Promise<void> {
  const typed = interaction.options.getFocused();
  await suggest(interaction, await suggestPilotNames(ctx, typed, MAX_CHOICES));
}
