import type { ClanRole } from '#core/clans/model/fields';
import type { Action } from '../../../app/http/use-action';
import { post, useClanAction } from '../queries';

export function useRoleChange(): Action<{ memberId: string; role: ClanRole }> {
  return useClanAction(({ memberId, role }) =>
    post(`/clan/update-member-role/${memberId}`, { role }),
  );
}
