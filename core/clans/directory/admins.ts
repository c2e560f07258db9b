import type { Reader } from '#prisma/database';
import type { Prisma } from '#prisma/generated/client';
import type { ClanRole } from '#core/clans/model/fields';
import { isBanned, notBanned, type Ban } from '#core/identity/accounts/is-banned';
import type { NamedClan } from '#core/kernel/facts';
import { conflict } from '#core/kernel/refusal';

/** A ban suspends the admin role, whatever is stored. */
export function roleInForce({ role, user }: { role: ClanRole; user: Ban }, now: Date): ClanRole {
  return isBanned(user, now) ? 'member' : role;
}

export function unbannedMembers(now: Date): Prisma.ClanMemberWhereInput {
  return { user: notBanned(now) };
}

/** The members whose role in force is admin. */
export function activeAdmins(now: Date): Prisma.ClanMemberWhereInput {
  return { ...unbannedMembers(now), role: 'admin' };
}

export function withoutActiveAdmin(now: Date): Prisma.ClanWhereInput {
  return { members: { none: activeAdmins(now) } };
}

/** Refuses a request that nobody could decide. */
export async function checkCanAnswer(reader: Reader, now: Date, clan: NamedClan): Promise<void> {
  if (await reader.clanMember.findFirst({ where: { ...activeAdmins(now), clanId: clan.id } }))
    return;
  throw conflict(
    'clan-without-admin',
    'Nobody can answer for {clan}, because its admins are banned.',
    {
      clan: clan.name,
    },
  );
}
