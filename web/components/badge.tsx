import clsx from 'clsx';
import type { ReactNode } from 'react';

const TONES = {
  neutral: 'text-muted',
  info: 'text-info',
  success: 'text-success',
  warning: 'text-warning',
  error: 'text-error',
};

export type BadgeTone = keyof typeof TONES;

export function Badge({
  tone = 'neutral',
  children,
}: {
  tone?: BadgeTone;
  children: ReactNode;
}): ReactNode {
  return (
    <span
      className={clsx(
        'badge border-current/40 bg-current/10 font-display badge-sm font-semibold tracking-wide whitespace-nowrap',
        TONES[tone],
      )}
    >
      {children}
    </span>
  );
}
