import { X } from 'lucide-react';
import { useLayoutEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import type { OptionView } from '../../protocol';
import { textOf, typeInto, type Draft, type Entry } from './draft';
import { useSuggestions } from './suggestions';
import { useChoices } from './use-choices';

interface Props {
  draft: Draft;
  onChange: (draft: Draft | undefined) => void;
}

/** A command with a field for each of its options. */
export function CommandFields({ draft, onChange }: Props): ReactNode {
  const { command, entries, focused } = draft;
  const focusedField = useRef<HTMLInputElement>(null);
  const option = command.options.find(({ name }) => name === focused);

  function fill(name: string, entry: Entry | undefined): void {
    const following = command.options.slice(
      command.options.findIndex((one) => one.name === name) + 1,
    );
    const next = following.find((one) => one.required && !entries[one.name]);
    onChange({ command, entries: { ...entries, [name]: entry }, focused: next?.name ?? name });
  }

  const { input, popup } = useSuggestions(
    option
      ? `${option.name}${option.required ? '' : ' (optional)'}: ${option.description}`
      : command.description,
    useChoices(draft).map((choice) => ({
      label: choice.name,
      pick: () => fill(focused ?? '', choice),
    })),
    option?.kind === 'choice' && Boolean(entries[option.name]),
  );

  useLayoutEffect(() => {
    focusedField.current?.focus();
  }, [focused]);

  function leaveOnKey({ key }: KeyboardEvent): void {
    const isEmpty = !Object.values(entries).some(Boolean);
    if (key === 'Escape' || (key === 'Backspace' && isEmpty)) onChange(undefined);
  }

  function field({ name, kind, required }: OptionView): ReactNode {
    const common = {
      name,
      required,
      ref: name === focused ? focusedField : undefined,
      onFocus: () => name !== focused && onChange({ ...draft, focused: name }),
    };
    return kind === 'file' ? (
      <input
        {...common}
        type="file"
        className="min-w-0 cursor-pointer px-2 py-1 text-sm outline-none file:mr-2 file:text-primary"
        onChange={({ target }) => fill(name, target.files?.[0])}
      />
    ) : (
      <input
        {...common}
        {...(name === focused && input)}
        value={textOf(entries[name])}
        className="field-sizing-content min-w-12 px-2 py-1 outline-none"
        onChange={({ target }) => onChange(typeInto({ ...draft, focused: name }, target.value))}
      />
    );
  }

  return (
    <div
      className="flex max-h-[30dvh] min-w-0 grow flex-wrap items-center gap-1.5 overflow-y-auto"
      onKeyDown={leaveOnKey}
    >
      {popup}
      <button
        type="button"
        title="Cancel the command"
        className="mention flex cursor-pointer items-center gap-1 py-1"
        onClick={() => onChange(undefined)}
      >
        /{command.path}
        <X className="size-3.5" />
      </button>
      {command.options.map((one) => (
        <label
          key={one.name}
          className="flex max-w-full items-stretch rounded-sm border border-edge/60 bg-base-100 focus-within:border-primary"
        >
          <span className="flex items-center bg-neutral px-2 text-sm">
            {one.name}
            {one.required && (
              <span aria-hidden className="text-error">
                *
              </span>
            )}
          </span>
          {field(one)}
        </label>
      ))}
    </div>
  );
}
