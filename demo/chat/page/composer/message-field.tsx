import type { ReactNode } from 'react';
import { DIRECT, type CommandView } from '../../protocol';
import { useChat } from '../chat';
import { parseLine, type Draft } from './draft';
import { useSuggestions } from './suggestions';

interface Props {
  text: string;
  onChange: (text: string) => void;
  onCommand: (draft: Draft | undefined) => void;
}

/** Those that start with what was typed come first. */
function commandsLike(commands: CommandView[], typed: string): CommandView[] {
  const starts = ({ path }: CommandView): number => Number(path.startsWith(typed));
  return commands.filter(({ path }) => path.includes(typed)).sort((a, b) => starts(b) - starts(a));
}

/** The plain line. Once a whole command and a space are typed, it hands over to that command's fields. */
export function MessageField({ text, onChange, onCommand }: Props): ReactNode {
  const { commands, channel } = useChat();
  const isCommand = text.startsWith('/');
  const offered = isCommand ? commandsLike(commands, text.slice(1).toLowerCase()) : [];
  const nothing =
    channel === DIRECT ? 'Slash commands work in the channels.' : 'No command matches.';

  const { input, popup } = useSuggestions(
    isCommand ? (offered.length > 0 ? 'Commands' : nothing) : undefined,
    offered.map(({ path, description }) => ({
      label: `/${path}`,
      detail: description,
      pick: () => onCommand(parseLine(commands, `/${path}`)),
    })),
    !parseLine(commands, text),
  );

  function type(line: string): void {
    const draft = parseLine(commands, line);
    if (draft?.command.options.length && line.length > draft.command.path.length + 1)
      onCommand(draft);
    else onChange(line);
  }

  return (
    <>
      {popup}
      <input
        {...input}
        autoFocus={matchMedia('(pointer: fine)').matches}
        aria-label="Message"
        placeholder={channel === DIRECT ? 'Message the bot' : `Message #${channel}, or type /`}
        maxLength={2000}
        value={text}
        className="min-w-0 grow px-1.5 py-1 outline-none placeholder:text-muted"
        onChange={({ target }) => type(target.value)}
      />
    </>
  );
}
