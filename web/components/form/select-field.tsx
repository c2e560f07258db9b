import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import type { Phrase } from '#core/kernel/model/message';
import { t } from '#core/kernel/model/translate';
import { Field, type FieldProps } from './field';

export interface SelectOption {
  /** Reaches the form as it is, so a number stays a number. */
  value: string | number;
  label: string;
}

export function optionsOf(labels: Record<string, Phrase>): SelectOption[] {
  return Object.entries(labels).map(([value, label]) => ({ value, label: t(label) }));
}

interface Props<Values extends FieldValues> extends FieldProps<Values> {
  options: readonly SelectOption[];
  /** Shown while the value is none of the options. */
  placeholder?: string;
}

export function SelectField<Values extends FieldValues>({
  options,
  placeholder = t('Select...'),
  ...field
}: Props<Values>): ReactNode {
  return (
    <Field {...field}>
      {({ value, onChange, ...binding }) => {
        const selected = options.find((option) => option.value === value);
        return (
          <select
            className="select w-full"
            value={selected?.value ?? ''}
            onChange={({ target }) =>
              onChange(options.find((option) => String(option.value) === target.value)?.value)
            }
            {...binding}
          >
            {!selected && (
              <option value="" disabled>
                {placeholder}
              </option>
            )}
            {options.map((option) => (
              <option key={option.value} value={option.value}>
                {option.label}
              </option>
            ))}
          </select>
        );
      }}
    </Field>
  );
}
