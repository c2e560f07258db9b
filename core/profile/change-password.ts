import { authorize } from '#core/accounts/access';
import { hashPassword } from '#core/accounts/passwords';
import { replacePassword } from '#core/accounts/replace-password';
import type { Context } from '#core/context';
import { conflict } from '#core/refusal';
import { confirmPassword, writeConfirmed, type Visitor } from './confirm-password';
import type { PasswordChange } from './model/schemas';

export async function changePassword(
  ctx: Context,
  visitor: Visitor,
  { currentPassword, newPassword }: PasswordChange,
): Promise<void> {
  const account = await authorize(ctx, visitor, 'verified');
  if (account.discordSignIn) throw conflict('Turn Discord sign-in off to change your password.');
  await confirmPassword(ctx, visitor, account, currentPassword);

  const passwordHash = await hashPassword(newPassword);
  await writeConfirmed(ctx, visitor, account, (tx) =>
    replacePassword(tx, account.id, passwordHash, visitor.token),
  );
}
