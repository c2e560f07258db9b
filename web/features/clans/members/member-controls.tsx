import type { ReactNode } from 'react';
import type { Clan, ClanMember } from '#core/clans/model/clan';
import { clanRoleSchema } from '#core/clans/model/fields';
import { isLastAdmin } from '#core/clans/model/roster';
import { leavingWarning, removalWarning } from '#core/clans/model/wording';
import { ConfirmButton } from '../../../components/confirm';
import { post, useClanAction } from '../queries';
import { SuccessorPicker } from './successor-picker';
import { useRoleChange } from './use-role-change';

export const ROLE_LABELS = { admin: 'Admin', member: 'Member' };

export function RoleSelector({ member }: { member: ClanMember }): ReactNode {
  const change = useRoleChange();

  return (
    <select
      aria-label={`Role of ${member.userId.username}`}
      className="select w-28 select-sm"
      value={change.isPending ? change.variables.role : member.role}
      onChange={({ target }) =>
        change.mutate({ memberId: member._id, role: clanRoleSchema.parse(target.value) })
      }
    >
      {Object.entries(ROLE_LABELS).map(([role, label]) => (
        <option key={role} value={role}>
          {label}
        </option>
      ))}
    </select>
  );
}

interface Props {
  clan: Clan;
  member: ClanMember;
  isSelf: boolean;
}

/** Remove for an admin to press, and Leave for a plain member on their own row. */
export function DepartureButton({ clan, member, isSelf }: Props): ReactNode {
  const isLeaving = isSelf && member.role === 'member';
  const label = isLeaving ? 'Leave' : 'Remove';
  const mayDisband = isLastAdmin(clan, member._id);
  const action = useClanAction(() =>
    post(isLeaving ? '/clan/leave' : `/clan/remove-member/${member._id}`, { mayDisband }),
  );
  const description = (
    <>
      {isSelf ? leavingWarning(clan, member._id) : removalWarning(member)}
      {mayDisband && (
        <SuccessorPicker candidates={clan.members.filter((other) => other !== member)} />
      )}
    </>
  );

  return (
    <ConfirmButton
      size="sm"
      variant="danger"
      confirm={{
        description,
        confirmLabel: mayDisband ? 'Delete the clan' : label,
        action,
      }}
    >
      {label}
    </ConfirmButton>
  );
}
