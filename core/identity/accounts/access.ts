import type { Reader } from '#prisma/database';
import type { Context, Write } from '#core/kernel/context';
import { msg, type Message } from '#core/kernel/model/message';
import { DENIAL_MESSAGES } from '#core/kernel/model/refusal-codes';
import { denied, notPermitted, notSignedIn, Refusal } from '#core/kernel/refusal';
import type { Settings } from '#core/kernel/settings';
import { siteSettings } from '#core/kernel/site-settings';
import { NOMAD } from '#core/kernel/tables/companies';
import { writeFrom } from '#core/kernel/write';
import type { Account } from './account';
import { isBanned, type Ban } from './is-banned';
import { isAction, isStaff, may, mayActOn, type Permission } from './model/permissions';
import { isVerified, STAFF_NEED_TWO_FACTOR, type Verification } from './model/user';

/** Who is acting, and through which door. What they may do is looked up when they do it. */
export interface Actor {
  userId: string;
  via: 'web' | 'discord';
}

export type Credentials = Ban &
  Pick<
    Account,
    'id' | 'role' | 'isOwner' | 'hasTwoFactor' | 'companyId' | 'discordId' | 'banReason'
  >;

export function requiredVerificationMethods({ discord }: Settings): string[] {
  return discord.token ? ['discord'] : [];
}

export function verificationOf(
  settings: Settings,
  account: Pick<Account, 'discordId'>,
): Verification {
  return {
    requiredVerificationMethods: requiredVerificationMethods(settings),
    verificationMethods: { discord: { isVerified: account.discordId !== null } },
  };
}

/** Why and until when. It is for the pilot alone to read. */
export function describeBan({ bannedUntil, banReason: reason }: Credentials): Message {
  const ban =
    bannedUntil === null
      ? msg('banned', DENIAL_MESSAGES.banned)
      : msg('banned-until', 'This account is banned until {until}.', {
          until: new Date(bannedUntil),
        });
  return reason ? msg('banned-because', '{ban} Reason: {reason}', { ban, reason }) : ban;
}

export function checkNotBanned(account: Credentials, now: Date): void {
  if (isBanned(account, now)) throw new Refusal('banned', describeBan(account));
}

/** Whether this is a staff member whose powers rest until they have a second factor. */
export function needsTwoFactor(ctx: Context, account: Credentials): boolean {
  return isStaff(account) && !account.hasTwoFactor && siteSettings(ctx).staffNeedTwoFactor;
}

export function checkPermission(ctx: Context, account: Credentials, permission: Permission): void {
  checkNotBanned(account, ctx.clock.now());
  if (permission === 'signed-in') return;
  if (!isVerified(verificationOf(ctx.settings, account))) throw denied('unverified');
  if (isAction(permission) && !may(account, permission)) {
    throw isStaff(account)
      ? notPermitted('role-lacks-permission', 'Your role does not allow that.')
      : denied('not-admin');
  }
  if (isAction(permission) && needsTwoFactor(ctx, account)) {
    throw notPermitted(
      STAFF_NEED_TWO_FACTOR,
      'An owner requires a second factor of the staff. Set yours up on the portal to get your staff powers back.',
    );
  }
  if (permission === 'pilot' && account.companyId === NOMAD) {
    throw new Refusal('company-required', msg('company-required', 'Choose a company first.'));
  }
}

/** `staff` is null for the command line, which may act on anyone. */
export function checkMayActOn(staff: Account | null, account: Account): void {
  if (!staff || mayActOn(staff, account)) return;
  const pilot = account.username;
  throw account.isOwner
    ? notPermitted(
        'owner-protected',
        '{pilot} is an owner. Only the command line can change that.',
        { pilot },
      )
    : notPermitted('staff-protected', '{pilot} is one of the staff. Ask an admin.', { pilot });
}

/** The actor's account, if it has the permission. */
export async function authorize(
  ctx: Context,
  actor: Actor,
  permission: Permission,
  reader: Reader = ctx.db.read,
): Promise<Account> {
  const account = await reader.user.findUnique({ where: { id: actor.userId } });
  if (!account) throw notSignedIn();
  checkPermission(ctx, account, permission);
  return account;
}

/** A transaction that first checks the actor's permission, so that no ban or deletion slips between. */
export function writeAs<Result>(
  ctx: Context,
  actor: Actor,
  permission: Permission,
  work: (write: Write, account: Account) => Promise<Result>,
): Promise<Result> {
  return writeFrom(ctx, actor.via, async (write) =>
    work(write, await authorize(ctx, actor, permission, write.tx)),
  );
}
