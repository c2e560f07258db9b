import clsx from 'clsx';
import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, IconButton } from '../../../components/button';

interface EntryProps {
  /** "Condition 2" */
  name: string;
  /** Sits beside the name. */
  option?: ReactNode;
  className?: string;
  onRemove: () => void;
  children: ReactNode;
}

/** One case, condition or reward of a list. */
export function Entry({ name, option, className, onRemove, children }: EntryProps): ReactNode {
  return (
    <fieldset aria-label={name} className={clsx('flex min-w-0 flex-col gap-3', className)}>
      <div className="flex items-center gap-3">
        <span className="grow hud-label text-primary max-sm:tracking-normal">{name}</span>
        {option}
        <IconButton
          icon={Trash2}
          size="sm"
          variant="ghost"
          label={`Remove ${name.toLowerCase()}`}
          onClick={onRemove}
        />
      </div>
      {children}
    </fieldset>
  );
}

interface AddProps {
  what: string;
  count: number;
  limit: number;
  onAdd: () => void;
}

export function AddEntry({ what, count, limit, onAdd }: AddProps): ReactNode {
  if (count >= limit) {
    return (
      <p className="text-sm text-muted">
        The limit is {limit} {what.toLowerCase()}s.
      </p>
    );
  }
  return (
    <Button icon={Plus} size="sm" className="self-start" onClick={onAdd}>
      Add {what}
    </Button>
  );
}
