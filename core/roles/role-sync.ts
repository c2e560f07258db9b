import * as z from 'zod';
import type { Transaction } from '#prisma/database';
import { DAY_MS } from '#core/model/time';
import { enqueue } from '#core/outbox/enqueue';
import type { MessageKind } from '#core/outbox/message';

/** The subject is a Discord user, whose roles are worked out when the message is sent. */
export const ROLE_SYNC: MessageKind<null> = {
  name: 'role-sync',
  payload: z.null(),
  lifetimeMs: 7 * DAY_MS,
};

/** Takes the `discordId` of accounts as it is: one that is not linked has no roles to bring in line. */
export async function queueRoleSync(
  tx: Transaction,
  now: Date,
  discordIds: (string | null)[],
): Promise<void> {
  for (const discordId of new Set(discordIds)) {
    if (discordId)
      await enqueue(tx, now, ROLE_SYNC, {
        subject: discordId,
        payload: null,
        dedupeKey: discordId,
      });
  }
}
