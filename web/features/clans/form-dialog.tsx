import type { ReactNode } from 'react';
import type { DefaultValues, FieldValues } from 'react-hook-form';
import type * as z from 'zod';
import type { Done } from '#core/model/envelope';
import { Button } from '../../components/button';
import { Dialog, DialogActions } from '../../components/dialog';
import { Form, SubmitButton } from '../../components/form/form';
import { useApiForm, type ApiForm } from '../../components/form/use-api-form';
import { useClanSuccess } from './queries';

interface Props<Values extends FieldValues> {
  title: string;
  submitLabel: string;
  schema: z.ZodType<Values, Values>;
  defaultValues: DefaultValues<Values>;
  send: (values: Values) => Promise<Done>;
  failure?: string;
  onClose: () => void;
  children: (control: ApiForm<Values, Values>['control']) => ReactNode;
}

/** A form in a dialog, which closes once the server has taken it. */
export function FormDialog<Values extends FieldValues>({
  title,
  submitLabel,
  send,
  onClose,
  children,
  ...options
}: Props<Values>): ReactNode {
  const succeed = useClanSuccess();
  const form = useApiForm({
    ...options,
    async submit(values) {
      await succeed(await send(values));
      onClose();
    },
  });

  return (
    <Dialog title={title} onClose={onClose}>
      <Form form={form}>
        {children(form.control)}
        <DialogActions>
          <Button onClick={onClose}>Cancel</Button>
          <SubmitButton>{submitLabel}</SubmitButton>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
