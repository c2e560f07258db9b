import type { Transaction } from '#prisma/database';
import { newId } from '#core/ids';
import { after } from '#core/model/time';
import type { MessageKind } from './message';

interface Intent<Payload> {
  subject: string;
  payload: Payload;
  /** Replaces a waiting or parked message of this kind that has the same key. */
  dedupeKey?: string;
}

/** Call it in the transaction that causes the message, so that both happen or neither does. */
export async function enqueue<Payload>(
  tx: Transaction,
  now: Date,
  kind: MessageKind<Payload>,
  { subject, payload, dedupeKey }: Intent<Payload>,
): Promise<void> {
  const id = newId();
  const key = `${kind.name}:${dedupeKey ?? id}`;
  const fresh = {
    subject,
    payload: JSON.stringify(payload),
    attempts: 0,
    nextAttemptAt: now,
    expiresAt: after(now, kind.lifetimeMs),
    parkedAt: null,
    lastError: null,
  };
  await tx.outboxMessage.upsert({
    where: { dedupeKey: key },
    create: { ...fresh, id, kind: kind.name, dedupeKey: key, createdAt: now },
    update: { ...fresh, revision: { increment: 1 } },
  });
}
