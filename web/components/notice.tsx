import clsx from 'clsx';
import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

const TONES = {
  info: { Icon: Info, style: 'text-info' },
  success: { Icon: CircleCheck, style: 'text-success' },
  warning: { Icon: TriangleAlert, style: 'text-warning' },
  error: { Icon: CircleAlert, style: 'text-error' },
};

interface Props {
  tone?: keyof typeof TONES;
  className?: string;
  children: ReactNode;
}

export function Notice({ tone = 'info', className, children }: Props): ReactNode {
  const { Icon, style } = TONES[tone];

  return (
    <div
      role={tone === 'error' ? 'alert' : undefined}
      className={clsx('flex gap-3 border-l-2 bg-current/10 px-3.5 py-3 text-sm', style, className)}
    >
      <Icon className="mt-0.5 size-4 shrink-0" />
      <div className="min-w-0 wrap-break-word text-base-content">{children}</div>
    </div>
  );
}
