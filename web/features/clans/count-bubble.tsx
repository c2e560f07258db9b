import type { ReactNode } from 'react';

export function CountBubble({ count }: { count: number }): ReactNode {
  if (count === 0) return null;

  return (
    <span className="grid h-4.5 min-w-4.5 place-items-center rounded-full bg-accent px-1 text-xs text-accent-content">
      {count}
      <span className="sr-only"> waiting</span>
    </span>
  );
}
