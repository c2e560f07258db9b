import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Beacon } from './beacon';

interface Props {
  icon: LucideIcon;
  title: string;
  description?: ReactNode;
  /** The ways on from here. */
  children?: ReactNode;
}

/** A whole page that has one thing to say. */
export function MessagePage({ icon, title, description, children }: Props): ReactNode {
  return (
    <div className="m-auto flex w-full max-w-xl animate-arrive flex-col items-center gap-5 px-5 py-10 text-center hud sm:px-10">
      <Beacon icon={icon} />
      <h1 className="font-display text-2xl font-semibold tracking-wide sm:text-3xl">{title}</h1>
      {description && <p className="text-muted">{description}</p>}
      {children && <div className="flex flex-wrap justify-center gap-3">{children}</div>}
    </div>
  );
}
