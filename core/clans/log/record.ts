import type { Transaction } from '#prisma/database';
import type { Prisma } from '#prisma/generated/client';

type Happening = Omit<Prisma.ClanLogEntryCreateManyInput, 'id' | 'createdAt'>;

export async function record(
  tx: Transaction,
  now: Date,
  happenings: Happening | Happening[],
): Promise<void> {
  await tx.clanLogEntry.createMany({
    data: [happenings].flat().map((happening) => ({ ...happening, createdAt: now })),
  });
}
