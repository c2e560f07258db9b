import type { ReactNode } from 'react';
import { Badge, type BadgeTone } from '../../components/badge';

export interface Status {
  tone: BadgeTone;
  state: string;
  detail: ReactNode;
}

export function StatusRow({
  name,
  tone,
  state,
  detail,
  action,
}: Status & { name: string; action?: ReactNode }): ReactNode {
  return (
    <li className="flex items-center justify-between gap-3 px-4 py-3 sm:px-5">
      <div className="min-w-0">
        <p className="flex flex-wrap items-center gap-x-2.5 font-semibold">
          {name} <Badge tone={tone}>{state}</Badge>
        </p>
        <p className="text-sm text-muted">{detail}</p>
      </div>
      {action}
    </li>
  );
}
