import type { Context } from '#core/context';
import { queueRoleSync } from './role-sync';

/** For a Discord user who has just joined the server, and may be a pilot of ours. */
export async function restoreRoles({ db, clock }: Context, discordId: string): Promise<void> {
  if (await db.read.user.count({ where: { discordId } })) {
    await db.write((tx) => queueRoleSync(tx, clock.now(), [discordId]));
  }
}
