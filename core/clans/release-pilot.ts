import type { Transaction } from '#prisma/database';
import type { Account } from '#core/accounts/account';

export async function releaseFromClan(
  _tx: Transaction,
  _now: Date,
  _account: Account,
): Promise<void> {}
