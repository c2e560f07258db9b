import { useId, type ReactNode } from 'react';

interface Props<Id extends string> {
  /** Names the group for screen readers. */
  label: string;
  options: readonly { id: Id; label: ReactNode }[];
  value: Id;
  onChange: (id: Id) => void;
}

/** A compact choice of one among a few, such as a filter. */
export function Segments<Id extends string>({
  label,
  options,
  value,
  onChange,
}: Props<Id>): ReactNode {
  const name = useId();

  return (
    <div role="radiogroup" aria-label={label} className="flex hud-well p-0.5 max-sm:w-full">
      {options.map((option) => (
        <label
          key={option.id}
          className="relative flex grow items-center justify-center gap-1.5 rounded-field px-2 py-1.5 text-center font-display text-sm font-semibold text-muted outline-primary hover:text-base-content has-checked:bg-primary/15 has-checked:text-primary has-focus-visible:outline-2 sm:px-3"
        >
          <input
            type="radio"
            name={name}
            checked={option.id === value}
            onChange={() => onChange(option.id)}
            className="absolute inset-0 size-full cursor-pointer opacity-0"
          />
          {option.label}
        </label>
      ))}
    </div>
  );
}
