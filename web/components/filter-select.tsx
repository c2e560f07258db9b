import type { ReactNode } from 'react';

interface Props {
  label: string;
  /** The text of the option that filters nothing out. Its value is empty. */
  everything: string;
  options: Record<string, string>;
  value: string | undefined;
  onChange: (value: string) => void;
}

export function FilterSelect({ label, everything, options, value, onChange }: Props): ReactNode {
  return (
    <select
      aria-label={label}
      className="select w-auto min-w-36 max-sm:grow"
      value={value ?? ''}
      onChange={({ target }) => onChange(target.value)}
    >
      <option value="">{everything}</option>
      {Object.entries(options).map(([option, text]) => (
        <option key={option} value={option}>
          {text}
        </option>
      ))}
    </select>
  );
}
