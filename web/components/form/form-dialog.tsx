import type { ComponentProps, ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { Button, type ButtonLook } from '../button';
import { Dialog, DialogActions } from '../dialog';
import { Form, SubmitButton } from './form';
import type { ApiForm } from './use-api-form';

interface Props<Input extends FieldValues, Output> {
  title: string;
  shape?: ComponentProps<typeof Dialog>['shape'];
  form: ApiForm<Input, Output>;
  submitLabel: string;
  submitVariant?: ButtonLook['variant'];
  onClose: () => void;
  children: ReactNode;
}

export function FormDialog<Input extends FieldValues, Output>({
  title,
  shape,
  form,
  submitLabel,
  submitVariant = 'primary',
  onClose,
  children,
}: Props<Input, Output>): ReactNode {
  return (
    <Dialog title={title} shape={shape} onClose={onClose}>
      <Form form={form}>
        {children}
        <DialogActions>
          <Button onClick={onClose}>Cancel</Button>
          <SubmitButton variant={submitVariant}>{submitLabel}</SubmitButton>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
