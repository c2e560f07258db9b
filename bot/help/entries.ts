import {
  ApplicationCommandOptionType as OptionType,
  ApplicationCommandType,
  type ApplicationCommand,
} from 'discord.js';

export interface Entry {
  /** With its subcommands, without the slash: `clan apply`. */
  path: string;
  description: string;
  commandId: string;
}

interface Node {
  name: string;
  description: string;
  options?: readonly (Node & { type: OptionType })[];
}

const BRANCHES = [OptionType.Subcommand, OptionType.SubcommandGroup];

function entriesUnder({ name, description, options = [] }: Node, commandId: string): Entry[] {
  const branches = options.filter(({ type }) => BRANCHES.includes(type));
  if (branches.length === 0) return [{ path: name, description, commandId }];
  return branches
    .flatMap((branch) => entriesUnder(branch, commandId))
    .map((entry) => ({ ...entry, path: `${name} ${entry.path}` }));
}

/** Every slash command that can be run, out of those that Discord has confirmed. */
export function entriesOf(commands: ApplicationCommand[]): Entry[] {
  return commands
    .filter(({ type }) => type === ApplicationCommandType.ChatInput)
    .flatMap((command) => entriesUnder(command, command.id));
}
