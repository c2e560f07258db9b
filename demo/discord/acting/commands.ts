import {
  ApplicationCommandOptionType as OptionType,
  ApplicationCommandType,
  InteractionType,
  type APIApplicationCommandInteractionDataBasicOption as BasicOption,
  type APIApplicationCommandInteractionDataOption,
  type APIApplicationCommandOptionChoice,
  type APIChatInputApplicationCommandInteractionData,
} from 'discord.js';
import type { Payload } from '../interactions/open';
import { isBranch, type CommandOption } from '../limits/commands';
import type { Command, Interaction, User } from '../model';
import type { State } from '../state';
import { OptionResolver, resolveUser, type OptionValues } from './options';
import { interact, placeOf, type Place, type Stage, type Where } from './stage';

export async function slash(
  stage: Stage,
  line: string,
  values: OptionValues = {},
  where: Where = {},
): Promise<Interaction> {
  const place = placeOf(stage, where);
  const data = slashData(stage.state, place, line, values);
  return interact(
    stage.state,
    { type: InteractionType.ApplicationCommand, data },
    { ...place, command: line },
    where,
  );
}

export async function autocomplete(
  stage: Stage,
  line: string,
  focused: string,
  values: OptionValues = {},
  where: Where = {},
): Promise<APIApplicationCommandOptionChoice[]> {
  const place = placeOf(stage, where);
  const data = slashData(stage.state, place, line, { [focused]: '', ...values }, focused);
  const payload: Payload = { type: InteractionType.ApplicationCommandAutocomplete, data };
  const { choices = [] } = await interact(stage.state, payload, { ...place, command: line }, where);
  return choices;
}

export async function userCommand(
  stage: Stage,
  name: string,
  target: User,
  where: Where = {},
): Promise<Interaction> {
  const place = placeOf(stage, where);
  const type = ApplicationCommandType.User;
  const { id, guild_id } = requireCommand(stage.state, name, type);
  const resolved = resolveUser(stage.state, target.id, place.channel);
  const payload: Payload = {
    type: InteractionType.ApplicationCommand,
    data: { id, name, type, guild_id, target_id: target.id, resolved },
  };
  return interact(stage.state, payload, { ...place, command: name }, where);
}

/**
 * Discord's client also applies a command's permissions, contexts, choices and bounds. They are
 * left out here so that the bot's own checks can be reached.
 */
function slashData(
  state: State,
  place: Place,
  line: string,
  values: OptionValues,
  focused?: string,
): APIChatInputApplicationCommandInteractionData {
  const [name = '', ...path] = line.split(' ');
  const type = ApplicationCommandType.ChatInput;
  const { id, guild_id, options: top = [] } = requireCommand(state, name, type);
  const declared = path.reduce(
    (options, step) => requireOption(line, options, step).options ?? [],
    top,
  );
  if (declared.some(isBranch)) throw new Error(`/${line} needs a subcommand`);
  const missing = declared.find((option) => option.required && !(option.name in values));
  if (missing && !focused) throw new Error(`/${line} needs the option "${missing.name}"`);

  const resolver = new OptionResolver(state, place);
  const given = Object.entries(values).map(([key, value]): BasicOption => {
    const option = requireOption(line, declared, key);
    if (key !== focused) return resolver.option(option, value);
    if (!option.autocomplete) throw new Error(`/${line} does not autocomplete "${key}"`);
    // Whatever the option's type, what is being typed is still text.
    const typed = resolver.option({ ...option, type: OptionType.String }, value);
    return Object.assign(typed, { type: option.type, focused: true });
  });
  return { id, name, type, guild_id, options: nest(path, given), resolved: resolver.resolved };
}

function nest(
  path: string[],
  options: BasicOption[],
): APIApplicationCommandInteractionDataOption[] {
  const [name, group] = path.toReversed();
  if (!name) return options;
  const subcommand = { name, type: OptionType.Subcommand, options } as const;
  return [
    group ? { name: group, type: OptionType.SubcommandGroup, options: [subcommand] } : subcommand,
  ];
}

function requireCommand(state: State, name: string, type: ApplicationCommandType): Command {
  const command = [...state.commands.values()]
    .flat()
    .find((one) => one.name === name && one.type === type);
  if (!command) throw new Error(`The command "${name}" is not registered`);
  return command;
}

function requireOption(line: string, options: CommandOption[], name: string): CommandOption {
  const option = options.find((one) => one.name === name);
  if (!option) throw new Error(`/${line} has no "${name}"`);
  return option;
}
