import { X } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props {
  title: string;
  onClose: () => void;
  children: ReactNode;
}

function open(dialog: HTMLDialogElement | null): void {
  dialog?.showModal();
}

export function Dialog({ title, onClose, children }: Props): ReactNode {
  return (
    <dialog ref={open} aria-label={title} className="modal bg-black/70" onClose={onClose}>
      <div className="relative modal-box flex max-h-[92dvh] max-w-md flex-col gap-4 rounded-none p-4 hud [--glass:100%] sm:p-5">
        <h2 className="pr-10 font-display text-lg font-semibold wrap-anywhere">{title}</h2>
        {children}
        <form method="dialog" className="absolute top-3 right-3">
          <button aria-label="Close" className="btn btn-square btn-ghost btn-sm">
            <X className="size-4" />
          </button>
        </form>
      </div>
    </dialog>
  );
}
