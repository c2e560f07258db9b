import type { Transaction } from '#prisma/database';
import { newId } from '#core/ids';
import { after } from '#core/model/time';
import type { MessageKind } from './message';

/** Queues the same message about each subject, in one statement however many there are. */
export async function enqueueEach<Payload>(
  tx: Transaction,
  now: Date,
  kind: MessageKind<Payload>,
  subjects: string[],
  payload: Payload,
): Promise<void> {
  await tx.outboxMessage.createMany({
    data: subjects.map((subject) => ({
      id: newId(),
      kind: kind.name,
      subject,
      payload: JSON.stringify(payload),
      createdAt: now,
      nextAttemptAt: now,
      expiresAt: after(now, kind.lifetimeMs),
    })),
  });
}
