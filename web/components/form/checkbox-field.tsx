import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { Field, type FieldProps } from './field';

export function CheckboxField<Values extends FieldValues>(field: FieldProps<Values>): ReactNode {
  return (
    <Field inline {...field}>
      {({ value, ...binding }) => (
        <input
          type="checkbox"
          className="checkbox checkbox-sm checkbox-primary"
          checked={value === true}
          {...binding}
        />
      )}
    </Field>
  );
}
