import clsx from 'clsx';
import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ButtonView, MenuView } from '../../protocol';
import { useChat } from '../chat';

const STYLES = {
  primary: 'btn-primary',
  secondary: 'btn-neutral',
  success: 'btn-success',
  danger: 'btn-error',
  link: 'btn-neutral',
};

export function Button({
  messageId,
  button,
}: {
  messageId: string;
  button: ButtonView;
}): ReactNode {
  const { act } = useChat();
  const { id, label, style, disabled } = button;
  const className = clsx('btn h-auto min-h-8 max-w-full py-1 btn-sm', STYLES[style]);

  return style === 'link' && !disabled ? (
    <a href={id} target="_blank" rel="noreferrer" className={className}>
      {label}
      <ExternalLink className="size-3.5 shrink-0" />
    </a>
  ) : (
    <button
      type="button"
      disabled={disabled}
      className={className}
      onClick={() => void act({ kind: 'press', messageId, id })}
    >
      {label}
    </button>
  );
}

export function Menu({ messageId, menu }: { messageId: string; menu: MenuView }): ReactNode {
  const { act } = useChat();
  const { id, label, choices, selected, multiple, disabled } = menu;

  function choose({ selectedOptions }: HTMLSelectElement): void {
    const values = [...selectedOptions].map(({ value }) => value);
    void act({ kind: 'choose', messageId, id, values });
  }

  return (
    <select
      aria-label={label}
      multiple={multiple}
      disabled={disabled}
      value={multiple ? selected : (selected[0] ?? '')}
      className="select w-full max-w-md pr-8 text-ellipsis"
      onChange={({ target }) => choose(target)}
    >
      <option value="" disabled>
        {label}
      </option>
      {choices.map(({ name, value }) => (
        <option key={value} value={value}>
          {name}
        </option>
      ))}
    </select>
  );
}
