import type { Transaction } from '#prisma/database';
import type { Account } from '#core/accounts/account';
import { conflict } from '#core/refusal';
import { queueRoleSync } from '#core/roles/role-sync';

/** Takes a pilot whose account is about to be deleted out of their clan. */
export async function releaseFromClan(tx: Transaction, now: Date, account: Account): Promise<void> {
  const member = await tx.clanMember.findUnique({
    where: { userId: account.id },
    include: { clan: true },
  });
  if (!member) return;

  const others = await tx.clanMember.findMany({
    where: { clanId: member.clanId, id: { not: member.id } },
  });
  if (others.length > 0 && !others.some(({ role }) => role === 'admin')) {
    throw conflict(
      `${account.username} is the only admin of ${member.clan.name}. Promote another member, or leave the clan, first.`,
    );
  }
  await tx.clanMember.delete({ where: { id: member.id } });
  await queueRoleSync(tx, now, [account.discordId]);
}
