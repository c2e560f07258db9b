import {
  isOnlyAdmin,
  requireMember,
  writeAsClanAdmin,
  type ClanActor,
  type Membership,
} from '#core/clans/directory/membership';
import { isBanned } from '#core/identity/accounts/is-banned';
import type { Context, Write } from '#core/kernel/context';
import { msg, type Message } from '#core/kernel/model/message';
import { conflict } from '#core/kernel/refusal';
import type { ClanRole } from '../model/fields';
import { checkNotProtected } from './founder';
import { storeRole, type RoleChanger } from './membership-rows';

export async function changeRole(
  write: Write,
  member: Membership,
  role: ClanRole,
  changer: RoleChanger,
): Promise<Message> {
  const values = { pilot: member.user.username, role };
  if (role === 'admin' && isBanned(member.user, write.now))
    throw conflict('banned-cannot-lead', '{pilot} is banned, and cannot be an admin.', values);
  if (member.role === role)
    return msg(
      'role-unchanged',
      '{pilot} is already {role, select, admin {an admin} other {a member}}.',
      values,
    );
  if (await isOnlyAdmin(write, member))
    throw conflict(
      'last-clan-admin',
      'The last admin cannot be demoted. Promote another member first.',
    );

  await storeRole(write, member, role, changer);
  return msg(
    'role-changed',
    '{pilot} is now {role, select, admin {an admin} other {a member}}.',
    values,
  );
}

export function setMemberRole(
  ctx: Context,
  actor: ClanActor,
  memberId: string,
  role: ClanRole,
): Promise<Message> {
  return writeAsClanAdmin(ctx, actor, async (write, { clan, userId: actorId }) => {
    const member = await requireMember(write.tx, clan, memberId);
    if (role === 'member') checkNotProtected(member, actorId);
    return changeRole(write, member, role, { actorId });
  });
}
