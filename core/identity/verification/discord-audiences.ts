import { isBanned } from '#core/identity/accounts/is-banned';
import { isStaff, may } from '#core/identity/accounts/model/permissions';
import type { Context } from '#core/kernel/context';
import { NOMAD } from '#core/kernel/tables/companies';

/** A `nomad` has no company yet, and a `pilot` has one. The `clanless` are pilots too. */
export type Audience =
  | 'anyone'
  | 'unlinked'
  | 'banned'
  | 'verified'
  | 'nomad'
  | 'pilot'
  | 'clanless'
  | 'clan-member'
  | 'clan-admin'
  | 'staff'
  | 'site-admin';

/** What a Discord user counts as. It decides what they are offered, never what they may do. */
export async function audiencesOf({ db, clock }: Context, discordId: string): Promise<Audience[]> {
  const account = await db.read.user.findUnique({
    where: { discordId },
    include: { clanMembership: true },
  });
  if (!account) return ['anyone', 'unlinked'];
  if (isBanned(account, clock.now())) return ['anyone', 'banned'];

  const { companyId, clanMembership } = account;
  const audiences: Audience[] = ['anyone', 'verified', companyId === NOMAD ? 'nomad' : 'pilot'];
  if (clanMembership) audiences.push('clan-member');
  else if (companyId !== NOMAD) audiences.push('clanless');
  if (clanMembership?.role === 'admin') audiences.push('clan-admin');
  if (isStaff(account)) audiences.push('staff');
  if (may(account, 'content.edit')) audiences.push('site-admin');
  return audiences;
}
