import clsx from 'clsx';
import { ArrowDown, ArrowUp, ChevronsUpDown } from 'lucide-react';
import type { ReactNode } from 'react';

export type Direction = 'ascending' | 'descending';

const ARROWS = { ascending: ArrowUp, descending: ArrowDown };

interface Props {
  label: string;
  /** Set on the column that the table is sorted by. */
  direction: Direction | undefined;
  onSort: () => void;
  className?: string;
}

export function SortHeader({ label, direction, onSort, className }: Props): ReactNode {
  const Arrow = direction ? ARROWS[direction] : ChevronsUpDown;

  return (
    <th aria-sort={direction} className={className}>
      <button
        type="button"
        className={clsx(
          'inline-flex min-h-6 cursor-pointer items-center gap-1 uppercase hover:text-base-content',
          direction && 'text-primary',
        )}
        onClick={onSort}
      >
        {label}
        <Arrow className="size-3.5" />
      </button>
    </th>
  );
}
