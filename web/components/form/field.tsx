import clsx from 'clsx';
import { useId, type ReactNode } from 'react';
import { useController } from 'react-hook-form';
import type { Control, ControllerRenderProps, FieldValues, Path } from 'react-hook-form';

export interface FieldProps<Values extends FieldValues> {
  control: Control<Values, unknown, FieldValues>;
  name: Path<Values>;
  label: ReactNode;
  hint?: ReactNode;
  className?: string;
}

/** A control's props: those of its field, and those of its element that the form does not set. */
export type ControlProps<Values extends FieldValues, ElementProps> = FieldProps<Values> &
  Omit<ElementProps, keyof FieldProps<Values> | keyof Binding>;

/** Ties an element to its value, its label and its message. */
type Binding = Omit<ControllerRenderProps, 'value'> & {
  value: unknown;
  id: string;
  'aria-invalid': boolean;
  'aria-describedby'?: string;
};

interface Props<Values extends FieldValues> extends FieldProps<Values> {
  /** Puts the label after the control, on the same line. */
  inline?: boolean;
  /** A field that must repeat this one, and so is checked again when this one changes. */
  confirmedBy?: Path<Values>;
  children: (binding: Binding) => ReactNode;
}

/** The label, hint and error around any control. */
export function Field<Values extends FieldValues>({
  control,
  name,
  label,
  hint,
  className,
  inline,
  confirmedBy,
  children,
}: Props<Values>): ReactNode {
  const id = useId();
  const { field, fieldState } = useController({ control, name, rules: { deps: confirmedBy } });
  const error = fieldState.error?.message;
  const noteId = `${id}note`;

  const element = children({
    ...field,
    id,
    'aria-invalid': fieldState.invalid,
    'aria-describedby': error || hint ? noteId : undefined,
  });

  return (
    <div className={clsx('flex min-w-0 flex-col gap-1.5', className)}>
      <div className={clsx('flex', inline ? 'items-start gap-2.5' : 'flex-col gap-1.5')}>
        {inline && element}
        <label htmlFor={id} className={inline ? 'cursor-pointer text-sm' : 'hud-label text-muted'}>
          {label}
        </label>
        {!inline && element}
      </div>
      {error && (
        <p id={noteId} role="alert" className="text-sm text-error">
          {error}
        </p>
      )}
      {!error && hint && (
        <p id={noteId} className="text-sm text-muted">
          {hint}
        </p>
      )}
    </div>
  );
}
