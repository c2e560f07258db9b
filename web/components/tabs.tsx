import { useId, type KeyboardEvent, type ReactNode } from 'react';

export interface Tab<Id extends string> {
  id: Id;
  label: ReactNode;
  disabled?: boolean;
}

interface Props<Id extends string> {
  /** Names the row of tabs for screen readers. */
  label: string;
  tabs: readonly Tab<Id>[];
  value: Id;
  onChange: (id: Id) => void;
  /** The content of the selected tab. */
  children: ReactNode;
}

export function Tabs<Id extends string>({
  label,
  tabs,
  value,
  onChange,
  children,
}: Props<Id>): ReactNode {
  const prefix = useId();
  const panelId = `${prefix}panel`;
  const elementId = (id: Id): string => `${prefix}tab-${id}`;

  function moveWithKeys(event: KeyboardEvent): void {
    const open = tabs.filter(({ disabled }) => !disabled);
    const from = open.findIndex(({ id }) => id === value);
    const to = { ArrowLeft: from - 1, ArrowRight: from + 1, Home: 0, End: -1 }[event.key];
    const tab = to === undefined ? undefined : open.at(to % open.length);
    if (!tab) return;
    event.preventDefault();
    document.getElementById(elementId(tab.id))?.focus();
    onChange(tab.id);
  }

  return (
    <div className="flex min-w-0 flex-col gap-4">
      <div role="tablist" aria-label={label} className="flex flex-wrap gap-1 hud-well p-1">
        {tabs.map((tab) => (
          <button
            key={tab.id}
            id={elementId(tab.id)}
            type="button"
            role="tab"
            disabled={tab.disabled}
            aria-selected={tab.id === value}
            aria-controls={panelId}
            tabIndex={tab.id === value ? 0 : -1}
            onClick={() => onChange(tab.id)}
            onKeyDown={moveWithKeys}
            className="flex grow cursor-pointer items-center justify-center gap-2 border-b-2 border-transparent px-1.5 pt-2.5 pb-2 font-display text-sm font-semibold tracking-wide text-muted transition-colors hover:text-base-content disabled:pointer-events-none disabled:opacity-40 aria-selected:border-primary aria-selected:bg-primary/15 aria-selected:text-primary sm:grow-0 sm:px-5"
          >
            {tab.label}
          </button>
        ))}
      </div>
      <div id={panelId} role="tabpanel" aria-labelledby={elementId(value)}>
        {children}
      </div>
    </div>
  );
}
