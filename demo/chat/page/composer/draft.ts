import type { Options } from '../../actions';
import type { Choice, CommandView, OptionView } from '../../protocol';

/** What is in an option's field: text as typed, a choice that was picked, or a file. */
export type Entry = string | Choice | File;
export type Entries = Record<string, Entry | undefined>;

export interface Draft {
  command: CommandView;
  entries: Entries;
  /** The option being filled in. */
  focused?: string;
}

export function textOf(entry: Entry = ''): string {
  return typeof entry === 'string' ? entry : entry.name;
}

/** Puts `text` into the focused option. As on Discord, typing `name:` moves on to that option. */
export function typeInto(draft: Draft, text: string): Draft {
  const names = draft.command.options.filter(({ kind }) => kind !== 'file').map(({ name }) => name);
  if (draft.focused === undefined || !names.includes(draft.focused)) return draft;

  const [lead = '', ...rest] = text.split(new RegExp(`(?:^| )(${names.join('|')}): ?`));
  let { focused } = draft;
  const entries = { ...draft.entries, [focused]: lead };
  for (const [index, part] of rest.entries()) {
    if (index % 2 === 0) focused = part;
    else entries[focused] = part;
  }
  return { ...draft, entries, focused };
}

/** The draft for a line such as `/clan apply Wolves`, if it starts with a whole command. */
export function parseLine(commands: CommandView[], line: string): Draft | undefined {
  const command = commands.find(({ path }) => `${line} `.toLowerCase().startsWith(`/${path} `));
  if (!command) return undefined;
  const empty = { command, entries: {}, focused: command.options[0]?.name };
  return typeInto(empty, line.slice(command.path.length + 1).trimStart());
}

export function matching(choices: Choice[], text: string): Choice[] {
  const wanted = text.trim().toLowerCase();
  return choices.filter(
    ({ name, value }) => name.toLowerCase().includes(wanted) || value.toLowerCase() === wanted,
  );
}

function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener('load', () => resolve((reader.result as string).split(',')[1] ?? ''));
    reader.addEventListener('error', reject);
    reader.readAsDataURL(file);
  });
}

function valueOf({ choices }: OptionView, entry: string | Choice): string {
  if (typeof entry !== 'string') return entry.value;
  const [only, another] = matching(choices, entry);
  return only && !another ? only.value : entry.trim();
}

/** The options that have something in them. Files are left out unless they are wanted. */
export async function optionsOf({ command, entries }: Draft, withFiles: boolean): Promise<Options> {
  const options: Options = {};
  for (const option of command.options) {
    const entry = entries[option.name];
    if (!entry) continue;
    if (!(entry instanceof File)) options[option.name] = valueOf(option, entry);
    else if (withFiles) options[option.name] = { name: entry.name, base64: await base64Of(entry) };
  }
  return options;
}

export function firstMissing({ command, entries }: Draft): OptionView | undefined {
  return command.options.find(({ name, required }) => required && !entries[name]);
}
