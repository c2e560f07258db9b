import { useState, type ReactNode, type SubmitEvent } from 'react';
import type { MenuView, ModalView, TextInputView } from '../protocol';
import { useChat } from './chat';
import { Dialog } from './dialog';
import { Markdown } from './markdown/markdown';

function Input({ input }: { input: TextInputView | MenuView }): ReactNode {
  const { id: name, required } = input;
  if (input.kind === 'menu') {
    const { choices, selected, multiple } = input;
    return (
      <select
        {...{ name, required, multiple }}
        defaultValue={multiple ? selected : selected[0]}
        className="select w-full"
      >
        {!multiple && <option value="" />}
        {choices.map((choice) => (
          <option key={choice.value} value={choice.value}>
            {choice.name}
          </option>
        ))}
      </select>
    );
  }

  const { placeholder, minLength, maxLength, value: defaultValue } = input;
  const field = { name, required, placeholder, minLength, maxLength, defaultValue };
  return input.kind === 'line' ? (
    <input {...field} autoComplete="off" className="input w-full" />
  ) : (
    <textarea {...field} rows={4} className="textarea w-full" />
  );
}

export function Modal({ modal, onClose }: { modal: ModalView; onClose: () => void }): ReactNode {
  const { act } = useChat();
  const [isSending, setSending] = useState(false);

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    setSending(true);
    const form = new FormData(event.currentTarget);
    const textsOf = (id: string): string[] =>
      form.getAll(id).flatMap((value) => (typeof value === 'string' && value) || []);
    const inputs = modal.parts.filter((part) => part.kind !== 'note');
    const values = Object.fromEntries(inputs.map(({ id }) => [id, textsOf(id)]));
    void act({ kind: 'submit', modalId: modal.id, values });
  }

  return (
    <Dialog title={modal.title} onClose={onClose}>
      <form className="flex flex-col gap-3" onSubmit={submit}>
        {modal.parts.map((part, index) =>
          part.kind === 'note' ? (
            <div key={index} className="-mt-1.5 text-sm text-muted">
              <Markdown text={part.text} />
            </div>
          ) : (
            <label key={index} className="flex flex-col gap-1.5">
              <span className="hud-label text-muted">{part.label}</span>
              <Input input={part} />
            </label>
          ),
        )}
        <button disabled={isSending} className="btn mt-1 self-end btn-primary">
          Submit
        </button>
      </form>
    </Dialog>
  );
}
