import type { ClanRole } from '#core/clans/model/fields';
import { newId } from '#core/ids';
import { queueRoleSync } from '#core/roles/role-sync';
import type { LocalPilot } from '../counterparts';
import { insertRows } from '../insert-rows';
import type { Batch } from '../run';

export interface Seat {
  pilot: LocalPilot;
  clanId: string;
  role: ClanRole;
}

/** A new clan's admin must come before its members. As with any joining, open applications close. */
export async function seatMembers({ tx, now, tally }: Batch, seats: Seat[]): Promise<void> {
  await insertRows(
    tx,
    'ClanMember',
    seats.map(({ pilot, clanId, role }) => ({
      id: newId(),
      userId: pilot.id,
      clanId,
      role,
      joinedAt: now,
    })),
  );
  await tx.$executeRaw`
    DELETE FROM ClanApplication WHERE status = 'pending'
      AND userId IN (SELECT value FROM json_each(${JSON.stringify(seats.map(({ pilot }) => pilot.id))}))`;
  await queueRoleSync(
    tx,
    now,
    seats.map(({ pilot }) => pilot.discordId),
  );
  tally.members += seats.length;
}
