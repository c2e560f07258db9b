import type { ReactNode } from 'react';
import { toast } from 'react-toastify';
import { doneSchema } from '#core/model/envelope';
import { titleWordingSchema, type Title } from '#core/titles/model/schemas';
import { api } from '../../app/http/client';
import { queryClient } from '../../app/http/query-client';
import { Button } from '../../components/button';
import { Dialog, DialogActions } from '../../components/dialog';
import { Form, SubmitButton } from '../../components/form/form';
import { TextField } from '../../components/form/text-field';
import { useApiForm } from '../../components/form/use-api-form';
import { TITLES_KEY } from './use-titles';

interface Props {
  title: Title;
  onClose: () => void;
}

export function RenameTitleDialog({ title: { id, ...wording }, onClose }: Props): ReactNode {
  const form = useApiForm({
    schema: titleWordingSchema,
    defaultValues: wording,
    submit: async (values) => {
      const { message } = await api.put(`/admin/titles/${id}`, doneSchema, values);
      await queryClient.invalidateQueries({ queryKey: TITLES_KEY });
      toast.success(message);
      onClose();
    },
  });

  return (
    <Dialog title={`Edit title ${id}`} onClose={onClose}>
      <Form form={form}>
        <TextField control={form.control} name="name" label="Name" />
        <TextField control={form.control} name="description" label="Description" />
        <DialogActions>
          <Button onClick={onClose}>Cancel</Button>
          <SubmitButton>Save</SubmitButton>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
