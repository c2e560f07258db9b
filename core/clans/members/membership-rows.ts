import { getMembership, type Membership } from '#core/clans/directory/membership';
import type { ClanRole } from '#core/clans/model/fields';
import type { Account } from '#core/identity/accounts/account';
import { isBanned } from '#core/identity/accounts/is-banned';
import type { Write } from '#core/kernel/context';
import type { FactOf, NamedClan } from '#core/kernel/facts';
import { newId } from '#core/kernel/ids';
import { conflict } from '#core/kernel/refusal';

/** An application that an admin has approved, or an invitation that the pilot has accepted. */
type Admission = { requestId: string } & ({ actorId: string } | { inviterId: string });

export async function checkMayJoin(
  { ctx, tx, now }: Write,
  clan: NamedClan,
  pilot: Account,
): Promise<void> {
  const cap = ctx.settings.clanMaxMembers;
  if (isBanned(pilot, now))
    throw conflict('applicant-banned', '{pilot} is banned, and cannot join a clan.', {
      pilot: pilot.username,
    });
  if (await getMembership(tx, pilot.id))
    throw conflict('applicant-in-clan', '{pilot} is already in a clan.', { pilot: pilot.username });
  if ((await tx.clanMember.count({ where: { clanId: clan.id } })) >= cap) {
    throw conflict(
      'clan-full',
      '{clan} is full: a clan holds at most {cap, plural, one {# member} other {# members}}.',
      { clan: clan.name, cap },
    );
  }
}

/** Without `admission` they are the founder, whom the database need not hold to the clan's cap. */
export async function addMember(
  { ctx, tx, now, emit }: Write,
  clan: NamedClan,
  { userId, role }: { userId: string; role: ClanRole },
  admission?: Admission,
): Promise<void> {
  const cap = admission && ctx.settings.clanMaxMembers;
  await tx.clanMember.create({
    data: { id: newId(), clanId: clan.id, userId, role, cap, isFounder: !admission, joinedAt: now },
  });
  emit({ kind: 'member-joined', clan, userId, ...admission });
}

/** Takes a member out of a clan that has another admin. Without `actorId`, they left by themselves. */
export async function deleteMembership(
  { tx, now, emit }: Write,
  { id, clan, userId, joinedAt }: Membership,
  actorId?: string,
): Promise<void> {
  await tx.clanMember.delete({ where: { id } });
  await tx.pastMembership.create({ data: { userId, clanId: clan.id, joinedAt, leftAt: now } });
  await tx.clanApplication.deleteMany({ where: { clanId: clan.id, userId } });
  emit({ kind: 'member-left', clan, userId, actorId });
}

export type RoleChanger = Pick<FactOf<'member-role-changed'>, 'actorId' | 'cause'>;

export async function storeRole(
  { tx, emit }: Write,
  { id, clan, userId }: Membership,
  role: ClanRole,
  changer: RoleChanger,
): Promise<void> {
  // Only an admin is protected, and one who is promoted again has to ask for it again.
  await tx.clanMember.update({ where: { id }, data: { role, isProtected: false } });
  emit({ kind: 'member-role-changed', clan, userId, role, ...changer });
}
