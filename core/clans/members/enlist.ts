import type { Transaction } from '#prisma/database';
import type { Account } from '#core/accounts/account';
import { newId } from '#core/ids';
import { queueRoleSync } from '#core/roles/role-sync';
import { closeApplications } from '../applications/close';
import type { ClanRole } from '../model/fields';

/** Puts a pilot into a clan, which closes whatever applications they still have open. */
export async function enlist(
  tx: Transaction,
  now: Date,
  pilot: Account,
  seat: { clanId: string; role: ClanRole; cap?: number },
): Promise<void> {
  await tx.clanMember.create({ data: { id: newId(), userId: pilot.id, joinedAt: now, ...seat } });
  await closeApplications(tx, now, { userId: pilot.id }, 'joinedElsewhere');
  await queueRoleSync(tx, now, [pilot.discordId]);
}
