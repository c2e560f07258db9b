import type { ReactNode } from 'react';

/** One labelled figure. Its parent is a `<dl>`. */
export function Stat({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div className="min-w-0 hud-well px-3 py-2.5">
      <dt className="hud-label text-muted">{label}</dt>
      <dd className="mt-0.5 hud-figure text-xl wrap-anywhere">{children}</dd>
    </div>
  );
}
