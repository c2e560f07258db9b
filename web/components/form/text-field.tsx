import type { ComponentProps, ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { Field, type ControlProps } from './field';

export function textOf(value: unknown): string {
  return typeof value === 'string' ? value : '';
}

export function TextField<Values extends FieldValues>({
  control,
  name,
  label,
  hint,
  className,
  ...input
}: ControlProps<Values, ComponentProps<'input'>>): ReactNode {
  return (
    <Field {...{ control, name, label, hint, className }}>
      {({ value, ...binding }) => (
        <input className="input w-full" value={textOf(value)} {...binding} {...input} />
      )}
    </Field>
  );
}

export function TextAreaField<Values extends FieldValues>({
  control,
  name,
  label,
  hint,
  className,
  ...textarea
}: ControlProps<Values, ComponentProps<'textarea'>>): ReactNode {
  return (
    <Field {...{ control, name, label, hint, className }}>
      {({ value, ...binding }) => (
        <textarea
          rows={4}
          className="textarea w-full"
          value={textOf(value)}
          {...binding}
          {...textarea}
        />
      )}
    </Field>
  );
}
