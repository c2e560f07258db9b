import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { Field, type FieldProps } from './field';

const pad = (number: number, length = 2): string => String(number).padStart(length, '0');

function toLocal(time: Date): string {
  const day = `${pad(time.getFullYear(), 4)}-${pad(time.getMonth() + 1)}-${pad(time.getDate())}`;
  return `${day}T${pad(time.getHours())}:${pad(time.getMinutes())}`;
}

/** Shows the reader's own time. Holds an ISO time, or null while it is incomplete. */
export function DateTimeField<Values extends FieldValues>(field: FieldProps<Values>): ReactNode {
  return (
    <Field {...field}>
      {({ value, onChange, ...binding }) => (
        <input
          type="datetime-local"
          max="9999-12-31T23:59"
          className="input w-full"
          value={typeof value === 'string' ? toLocal(new Date(value)) : ''}
          onChange={({ target }) => onChange(new Date(target.value).toJSON())}
          {...binding}
        />
      )}
    </Field>
  );
}
