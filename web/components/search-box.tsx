import { Search } from 'lucide-react';
import clsx from 'clsx';
import type { ReactNode } from 'react';

interface Props {
  /** Both the placeholder and the accessible name. */
  label: string;
  value: string;
  onChange: (value: string) => void;
  className?: string;
}

export function SearchBox({ label, value, onChange, className }: Props): ReactNode {
  return (
    <label className={clsx('input', className)}>
      <Search className="size-4 shrink-0 text-muted" />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
    </label>
  );
}
