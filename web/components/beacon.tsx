import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

/** An icon inside radar rings. */
export function Beacon({ icon: Icon }: { icon: LucideIcon }): ReactNode {
  return (
    <span className="grid size-20 shrink-0 place-items-center rounded-full border border-dashed border-current/35 text-tint">
      <span className="grid size-14 place-items-center rounded-full border border-current/40 bg-current/10">
        <Icon className="size-6 glow" />
      </span>
    </span>
  );
}
