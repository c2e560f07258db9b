import type { ReactNode } from 'react';
import { SHORT_BAN_DAYS, SITE_ROLE_NAMES } from '#core/identity/accounts/model/permissions';
import { ROLES, type Role } from '#core/kernel/tables/roles';
import { SET_SITE_ROLE } from '#core/operations/moderation/model/endpoints';
import { roleChangeSchema } from '#core/operations/moderation/model/forms';
import { call } from '../../app/http/client';
import { refreshSession } from '../../app/session/refresh';
import { FormDialog } from '../../components/form/form-dialog';
import { SelectField } from '../../components/form/select-field';
import { useApiForm } from '../../components/form/use-api-form';
import { useModerate, type PilotDialogProps } from './use-moderate';

const OPTIONS = ROLES.map((role) => ({ value: role, label: SITE_ROLE_NAMES[role] }));

const POWERS: Record<Role, string> = {
  user: 'Has neither the admin area nor the staff commands.',
  moderator: `Finds, notes and renames pilots, bans for up to ${SHORT_BAN_DAYS} days, and handles flags and tickets. Stays ranked.`,
  admin: 'Can do everything that you can, and is no longer ranked.',
};

export function RoleDialog({ pilot, onClose }: PilotDialogProps): ReactNode {
  const moderate = useModerate();
  const form = useApiForm({
    schema: roleChangeSchema,
    defaultValues: { role: pilot.role },
    async submit({ role }): Promise<void> {
      await moderate(
        call(SET_SITE_ROLE, { params: { id: pilot._id }, body: { role, replaces: pilot.role } }),
      );
      onClose();
      // It may have been the user's own.
      await refreshSession();
    },
  });

  return (
    <FormDialog
      title={`Change the role of ${pilot.username}`}
      form={form}
      submitLabel="Yes, change role"
      onClose={onClose}
    >
      <SelectField
        control={form.control}
        name="role"
        label="Role"
        options={OPTIONS}
        hint={POWERS[form.watch('role')]}
      />
    </FormDialog>
  );
}
