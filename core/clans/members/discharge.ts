import type { Transaction } from '#prisma/database';
import { queueRoleSync } from '#core/roles/role-sync';
import { record } from '../log/record';
import type { Membership } from '../membership';

/** Takes a member out of a clan that has another admin. Without `actorId`, they left by themselves. */
export async function discharge(
  tx: Transaction,
  now: Date,
  { id, clanId, user }: Membership,
  actorId?: string,
): Promise<void> {
  await tx.clanMember.delete({ where: { id } });
  await tx.clanApplication.deleteMany({ where: { clanId, userId: user.id } });
  await record(tx, now, { clanId, event: actorId ? 'removed' : 'left', actorId, pilotId: user.id });
  await queueRoleSync(tx, now, [user.discordId]);
}
