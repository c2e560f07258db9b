import type { ComponentProps, ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { Field, type ControlProps } from './field';

/** Holds a number, or null while it is empty. */
export function NumberField<Values extends FieldValues>({
  control,
  name,
  label,
  hint,
  className,
  ...input
}: ControlProps<Values, ComponentProps<'input'>>): ReactNode {
  return (
    <Field {...{ control, name, label, hint, className }}>
      {({ value, onChange, ...binding }) => (
        <input
          type="number"
          className="input w-full tabular-nums"
          value={typeof value === 'number' ? value : ''}
          onChange={({ target }) => onChange(target.value === '' ? null : target.valueAsNumber)}
          {...binding}
          {...input}
        />
      )}
    </Field>
  );
}
