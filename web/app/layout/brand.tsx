import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useSiteName } from '../site';

export function Brand({ nameClassName }: { nameClassName?: string }): ReactNode {
  return (
    <Link href="/" className="flex min-w-0 items-center gap-2.5">
      <img src="/images/logo.svg" alt="" className="size-9 glow" />
      <span
        className={clsx(
          'truncate font-display font-semibold tracking-wider uppercase sm:text-xl sm:tracking-[0.18em]',
          nameClassName,
        )}
      >
        {useSiteName()}
      </span>
    </Link>
  );
}
