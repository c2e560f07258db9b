import clsx from 'clsx';
import { useId, useState, type ComponentProps, type KeyboardEvent, type ReactNode } from 'react';

interface Suggestion {
  label: string;
  detail?: string;
  pick: () => void;
}

interface Combobox {
  /** For the input that the suggestions belong to. */
  input: ComponentProps<'input'>;
  popup: ReactNode;
}

function reveal(option: HTMLElement | null): void {
  option?.scrollIntoView({ block: 'nearest' });
}

/** Arrows move, Tab and Enter pick. With `firstIsActive` off, both keep their usual work until an arrow is pressed. */
export function useSuggestions(
  heading: string | undefined,
  suggestions: Suggestion[],
  firstIsActive: boolean,
): Combobox {
  const listId = useId();
  const labels = suggestions.map(({ label }) => label).join();
  const [moved, setMoved] = useState({ labels: '', index: -1 });
  const restingIndex = firstIsActive ? 0 : -1;
  const index = moved.labels === labels ? moved.index : restingIndex;
  const active = suggestions[index];
  const isOpen = suggestions.length > 0;

  function onKeyDown(event: KeyboardEvent): void {
    const count = suggestions.length;
    if (isOpen && event.key === 'ArrowDown') setMoved({ labels, index: (index + 1) % count });
    else if (isOpen && event.key === 'ArrowUp')
      setMoved({ labels, index: (index > 0 ? index : count) - 1 });
    else if (active && !event.shiftKey && ['Tab', 'Enter'].includes(event.key)) active.pick();
    else return;
    event.preventDefault();
  }

  return {
    input: {
      role: 'combobox',
      autoComplete: 'off',
      autoCapitalize: 'none',
      'aria-expanded': isOpen,
      'aria-controls': isOpen ? listId : undefined,
      'aria-activedescendant': active && `${listId}-${index}`,
      onKeyDown,
    },
    popup: heading && (
      <div className="absolute inset-x-0 bottom-full mb-2 rounded-sm border border-edge/60 bg-base-200 text-sm shadow-2xl">
        <p className="px-3 py-2 text-muted">{heading}</p>
        {isOpen && (
          <ul
            id={listId}
            role="listbox"
            aria-label="Suggestions"
            className="max-h-[min(18rem,35dvh)] overflow-y-auto border-t border-line p-1"
          >
            {suggestions.map(({ label, detail, pick }, place) => (
              <li
                key={place}
                id={`${listId}-${place}`}
                ref={place === index ? reveal : undefined}
                role="option"
                aria-selected={place === index}
                className={clsx(
                  'flex cursor-pointer flex-wrap items-baseline gap-x-3 rounded-sm px-2 py-1.5 hover:bg-base-300',
                  place === index && 'bg-neutral',
                )}
                // Keeps the focus in the input.
                onMouseDown={(event) => event.preventDefault()}
                onClick={pick}
              >
                <span className="font-semibold wrap-anywhere">{label}</span>
                <span className="text-muted">{detail}</span>
              </li>
            ))}
          </ul>
        )}
      </div>
    ),
  };
}
