import { checkMayActOn } from '#core/identity/accounts/access';
import { requireAccount, type Account } from '#core/identity/accounts/account';
import { isBanned } from '#core/identity/accounts/is-banned';
import { rolesFor, siteRoleOf, type RoleHolder } from '#core/identity/accounts/model/permissions';
import {
  administer,
  operate,
  type Administrator,
  type AdminWrite,
} from '#core/identity/audit/administer';
import type { Context } from '#core/kernel/context';
import { conflict } from '#core/kernel/refusal';
import { checkSeen } from '#core/kernel/versions';
import { liftBan } from './bans';
import { checkNotLastAdmin } from './last-admin';
import type { RoleChange } from './model/forms';

async function storeRole(
  { tx, emit, audit }: AdminWrite,
  account: Account,
  data: Required<RoleHolder>,
): Promise<void> {
  await tx.user.update({ where: { id: account.id }, data });
  emit({ kind: 'site-role-changed', userId: account.id });
  await audit({
    action: 'pilot.role',
    subject: account,
    before: { role: siteRoleOf(account) },
    after: { role: siteRoleOf(data) },
  });
}

/** An owner whom the command line gives a lesser role is no longer an owner. */
export function setRole(
  ctx: Context,
  actor: Administrator,
  userId: string,
  { role, replaces }: RoleChange,
): Promise<void> {
  return administer(ctx, actor, 'pilots.set-role', async (write) => {
    const account = await requireAccount(write.tx, userId);
    if (account.role === role) return;
    checkMayActOn(write.staff, account);
    checkSeen(replaces, account.role);
    // The command line can always grant the role again, so it may remove the last admin.
    if (actor.via !== 'cli') await checkNotLastAdmin(write, account);
    await storeRole(write, account, { role, isOwner: false });
  });
}

/** Any ban ends with it, since no admin could lift that afterwards. */
export function grantOwner(ctx: Context, userId: string): Promise<void> {
  return operate(ctx, async (write) => {
    const account = await requireAccount(write.tx, userId);
    if (isBanned(account, write.now)) await liftBan(write, account);
    if (!account.isOwner) await storeRole(write, account, { role: 'admin', isOwner: true });
  });
}

/** They stay an admin. */
export function revokeOwner(ctx: Context, userId: string): Promise<void> {
  return operate(ctx, async (write) => {
    const account = await requireAccount(write.tx, userId);
    if (!account.isOwner)
      throw conflict('not-an-owner', '{pilot} is not an owner.', { pilot: account.username });
    await storeRole(write, account, { role: 'admin', isOwner: false });
  });
}

export async function hasAdmin({ db }: Context): Promise<boolean> {
  return (await db.read.user.count({ where: { role: { in: rolesFor('pilots.set-role') } } })) > 0;
}
