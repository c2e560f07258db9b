import type { Prisma } from '#prisma/generated/client';
import { checkMayActOn } from '#core/identity/accounts/access';
import type { Account } from '#core/identity/accounts/account';
import { isStaff, may, mayOversee, rolesFor } from '#core/identity/accounts/model/permissions';
import type { Thread } from './ticket';

/** To answer and close an appeal upholds the ban, so those of the staff are not for moderators. */
export function mayHandle(staff: Account, { author, banNumber }: Thread): boolean {
  return !author || banNumber === null || mayOversee(staff, author);
}

/** Whether it may be shown where moderators read. */
export function isForAllStaff({ author, banNumber }: Thread): boolean {
  return !author || banNumber === null || !isStaff(author);
}

export function checkMayHandle(staff: Account | null, thread: Thread): void {
  if (staff && thread.author && !mayHandle(staff, thread)) checkMayActOn(staff, thread.author);
}

/** The same rule as a filter. */
export function ticketsFor(staff: Account): Prisma.SupportTicketWhereInput {
  if (may(staff, 'staff.manage')) return {};
  return { OR: [{ banNumber: null }, { author: { role: { notIn: rolesFor('admin.enter') } } }] };
}
