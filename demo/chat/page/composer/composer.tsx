import { SendHorizontal } from 'lucide-react';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import { useChat } from '../chat';
import { CommandFields } from './command-fields';
import { firstMissing, optionsOf, parseLine, type Draft } from './draft';
import { MessageField } from './message-field';

/** `path` is the command to start with, if any. */
export function Composer({ path }: { path: string }): ReactNode {
  const { commands, act } = useChat();
  const [text, setText] = useState(path && `/${path}`);
  const [draft, setDraft] = useState(() => {
    const prepared = parseLine(commands, text);
    return prepared?.focused ? prepared : undefined;
  });

  /** A command without options needs no fields, and stays on the line. */
  function edit(next: Draft | undefined): void {
    setDraft(next?.focused ? next : undefined);
    setText(next ? `/${next.command.path}` : '');
  }

  async function run(command: Draft): Promise<void> {
    const missing = firstMissing(command);
    if (missing) return edit({ ...command, focused: missing.name });
    edit(undefined);
    const options = await optionsOf(command, true);
    if (!(await act({ kind: 'command', path: command.command.path, options }))) edit(command);
  }

  async function say(): Promise<void> {
    setText('');
    if (!(await act({ kind: 'say', text }))) setText(text);
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const command = draft ?? parseLine(commands, text);
    if (command) void run(command);
    else if (text.trim()) void say();
  }

  return (
    <form
      noValidate
      onSubmit={submit}
      className="relative mx-2 mb-2 flex items-end gap-2 rounded-sm border border-edge bg-base-200 p-1.5 focus-within:border-primary sm:mx-4 sm:mb-4 sm:p-2"
    >
      {draft ? (
        <CommandFields draft={draft} onChange={edit} />
      ) : (
        <MessageField text={text} onChange={setText} onCommand={edit} />
      )}
      <button aria-label="Send" className="btn btn-square btn-primary btn-sm">
        <SendHorizontal className="size-4" />
      </button>
    </form>
  );
}
