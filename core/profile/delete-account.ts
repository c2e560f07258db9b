import { authorize } from '#core/accounts/access';
import { checkNotLastAdmin } from '#core/accounts/set-role';
import { releaseFromClan } from '#core/clans/release-pilot';
import type { Context } from '#core/context';
import { foldName } from '#core/model/text';
import { invalidField } from '#core/refusal';
import { queueRoleSync } from '#core/roles/role-sync';
import { removeFromArchive } from '#core/seasons/archive';
import { confirmPassword, writeConfirmed, type Visitor } from './confirm-password';
import { TYPE_YOUR_USERNAME, type AccountDeletion } from './model/schemas';

/** The database deletes every row that belongs to the account along with it. */
export async function deleteAccount(
  ctx: Context,
  visitor: Visitor,
  { username, currentPassword = '' }: AccountDeletion,
): Promise<void> {
  const confirmed = await authorize(ctx, visitor, 'signed-in');
  if (foldName(username) !== confirmed.usernameKey) {
    throw invalidField('username', TYPE_YOUR_USERNAME);
  }
  if (confirmed.passwordHash !== null) {
    await confirmPassword(ctx, visitor, confirmed, currentPassword);
  }

  await writeConfirmed(ctx, visitor, confirmed, async (tx, account) => {
    const now = ctx.clock.now();
    await checkNotLastAdmin(tx, now, account);
    await releaseFromClan(tx, now, account);
    await removeFromArchive(tx, account.id);
    await tx.user.delete({ where: { id: account.id } });
    await queueRoleSync(tx, now, [account.discordId]);
  });
}
