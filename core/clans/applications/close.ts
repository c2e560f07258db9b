import type { Transaction } from '#prisma/database';
import { record } from '../log/record';

/** Removes a pilot's pending applications, or one of them, and tells each clan's log why. */
export async function closeApplications(
  tx: Transaction,
  now: Date,
  which: { userId: string; id?: string },
  event: 'withdrew' | 'joinedElsewhere',
): Promise<void> {
  const where = { ...which, status: 'pending' } as const;
  const applications = await tx.clanApplication.findMany({ where });
  await tx.clanApplication.deleteMany({ where });
  await record(
    tx,
    now,
    applications.map(({ id, clanId, userId }) => ({
      clanId,
      event,
      pilotId: userId,
      requestId: id,
    })),
  );
}
