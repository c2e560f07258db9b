import { ROLES, type Role } from '#core/kernel/tables/roles';

/** An account, as far as its powers go. */
export interface RoleHolder {
  role: Role;
  isOwner?: boolean;
}

/** An owner is an admin, with a few more powers. */
export type SiteRole = Role | 'owner';

export const SITE_ROLE_NAMES: Record<SiteRole, string> = {
  user: 'Pilot',
  moderator: 'Moderator',
  admin: 'Site admin',
  owner: 'Owner',
};

const OWNERS = ['owner'] as const;
const ADMINS = ['admin', ...OWNERS] as const;
const STAFF = ['moderator', ...ADMINS] as const;

/** Which roles may do what. Use cases, routes, commands and menus all read it. */
const ROLES_FOR = {
  /** Opening the admin area and its overview. It makes an account one of the staff. */
  'admin.enter': STAFF,
  'audit.read': ADMINS,
  /** Disbanding a clan, or giving it an admin. */
  'clans.manage': ADMINS,
  /** A clan's name, tag and texts. */
  'clans.moderate': STAFF,
  'competitions.manage': ADMINS,
  /** Quests, mobs, items, events, titles and the daily calendar. */
  'content.edit': ADMINS,
  /** Role sync and the Verify button. */
  'discord.manage': ADMINS,
  /** Seeing someone else's email address, or searching by one. */
  'emails.read': ADMINS,
  'flags.handle': STAFF,
  'news.edit': ADMINS,
  'outbox.manage': ADMINS,
  'pilots.ban': STAFF,
  /** Bans of more than `SHORT_BAN_DAYS`. */
  'pilots.ban-long': ADMINS,
  /** A pilot's company, titles, logins and Discord link. */
  'pilots.edit': ADMINS,
  'pilots.find': STAFF,
  'pilots.give': ADMINS,
  'pilots.note': STAFF,
  'pilots.rename': STAFF,
  'pilots.set-role': ADMINS,
  'ranking.compete': ['user', 'moderator'],
  'ranking.run': ADMINS,
  'site.edit': ADMINS,
  /** Acting on the account of a moderator or an admin. */
  'staff.manage': ADMINS,
  /** Requiring a second factor of the staff. */
  'staff.secure': OWNERS,
  'support.answer': STAFF,
  'support.delete': ADMINS,
  /** The state of the bot, the game and the emulator link. */
  'systems.inspect': ADMINS,
} as const satisfies Record<string, readonly SiteRole[]>;

export const SHORT_BAN_DAYS = 30;

export type Action = keyof typeof ROLES_FOR;

/**
 * What a caller needs. A `pilot` is verified and in a company. For an action they have to be
 * verified too, but need no company.
 */
export type Permission = 'signed-in' | 'verified' | 'pilot' | Action;

export function isAction(name: string): name is Action {
  return Object.hasOwn(ROLES_FOR, name);
}

export function siteRoleOf({ role, isOwner }: RoleHolder): SiteRole {
  return isOwner ? 'owner' : role;
}

export function siteRolesFor(action: Action): readonly SiteRole[] {
  return ROLES_FOR[action];
}

export function may(account: RoleHolder, action: Action): boolean {
  return siteRolesFor(action).includes(siteRoleOf(account));
}

/** The stored roles that allow the action, for a query. */
export function rolesFor(action: Action): Role[] {
  return ROLES.filter((role) => may({ role }, action));
}

export function isStaff(account: RoleHolder): boolean {
  return may(account, 'admin.enter');
}

/** The notes, flags and appeals of the staff are for those who may act on staff. */
export function mayOversee(staff: RoleHolder, account: RoleHolder): boolean {
  return !isStaff(account) || may(staff, 'staff.manage');
}

/** Whether an account is within reach of a staff member's bans, renames, notes and the like. */
export function mayActOn(staff: RoleHolder, account: Required<RoleHolder>): boolean {
  return !account.isOwner && mayOversee(staff, account);
}
