import clsx from 'clsx';
import type { LucideIcon } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { tinted } from './tint';

interface Props {
  /** Heads the panel, and names it as a region. */
  title?: string;
  icon?: LucideIcon;
  /** Sits at the far end of the heading. */
  actions?: ReactNode;
  /** The colour of the frame, such as a company's. */
  tint?: string;
  /** Drops the padding, for a table or picture that runs to the edges. */
  flush?: boolean;
  className?: string;
  children: ReactNode;
}

export function Panel({
  title,
  icon: Icon,
  actions,
  tint,
  flush,
  className,
  children,
}: Props): ReactNode {
  const headingId = useId();

  return (
    <section
      aria-labelledby={title && headingId}
      className={clsx('min-w-0 hud', className)}
      style={tinted(tint)}
    >
      {title && (
        <div className="flex min-h-12 flex-wrap items-center gap-x-2.5 gap-y-2 border-b border-line px-4 py-2 sm:px-5">
          {Icon && <Icon className="size-4 shrink-0 text-tint" />}
          <h2 id={headingId} className="min-w-0 grow hud-label text-sm wrap-anywhere">
            {title}
          </h2>
          {actions}
        </div>
      )}
      <div className={clsx(!flush && 'flex flex-col gap-4 p-4 sm:p-5')}>{children}</div>
    </section>
  );
}
