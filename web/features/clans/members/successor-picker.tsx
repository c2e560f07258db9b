import { useState, type ReactNode } from 'react';
import type { ClanMember } from '#core/clans/model/clan';
import { Button } from '../../../components/button';
import { useRoleChange } from './use-role-change';

/** Lets the last admin hand the clan over without leaving the warning. */
export function SuccessorPicker({ candidates }: { candidates: ClanMember[] }): ReactNode {
  const [memberId, setMemberId] = useState(candidates[0]?._id);
  const change = useRoleChange();
  if (!memberId) return null;

  return (
    <div className="mt-4 flex gap-2 text-base-content">
      <select
        aria-label="Next admin"
        className="select grow"
        value={memberId}
        onChange={({ target }) => setMemberId(target.value)}
      >
        {candidates.map(({ _id, userId }) => (
          <option key={_id} value={_id}>
            {userId.username}
          </option>
        ))}
      </select>
      <Button
        variant="primary"
        isPending={change.isPending}
        onClick={() => change.mutate({ memberId, role: 'admin' })}
      >
        Promote
      </Button>
    </div>
  );
}
