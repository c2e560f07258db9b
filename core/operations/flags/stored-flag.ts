import type { Prisma } from '#prisma/generated/client';
import type { Account } from '#core/identity/accounts/account';
import { isBanned } from '#core/identity/accounts/is-banned';
import { may, rolesFor } from '#core/identity/accounts/model/permissions';
import { versionOf } from '#core/kernel/versions';
import type { Flag, NamedPilot } from './model/schemas';

export const WITH_PILOTS = {
  pilots: { include: { user: true }, orderBy: { position: 'asc' } },
  dismisser: true,
} as const satisfies Prisma.FlagInclude;

export type StoredFlag = Prisma.FlagGetPayload<{ include: typeof WITH_PILOTS }>;

const IS_STAFF = { role: { in: rolesFor('admin.enter') } };

/** A flag that names one of the staff, even as a victim, is for those who may act on staff. */
export function flagsFor(staff: Account): Prisma.FlagWhereInput {
  return may(staff, 'staff.manage') ? {} : { pilots: { none: { user: IS_STAFF } } };
}

/** What a dismissal has seen. */
export function contentOf({ evidence, pilots }: StoredFlag): object {
  return { evidence, pilotIds: pilots.map(({ userId }) => userId) };
}

export function toNamedPilot(account: Account, now: Date): NamedPilot {
  const { id, username, createdAt } = account;
  return {
    _id: id,
    username,
    createdAt: createdAt.toISOString(),
    isBanned: isBanned(account, now),
  };
}

export function toFlag(flag: StoredFlag, now: Date): Flag {
  return {
    _id: flag.id,
    kind: flag.kind,
    evidence: JSON.parse(flag.evidence) as Flag['evidence'],
    userId: flag.pilots[0]?.userId,
    pilots: flag.pilots.map(({ user }) => toNamedPilot(user, now)),
    raisedAt: flag.raisedAt.toISOString(),
    version: versionOf(contentOf(flag)),
    state: flag.state,
    closedAt: flag.closedAt?.toISOString() ?? null,
    dismissedBy: flag.dismisser?.username ?? null,
    note: flag.note,
  } as Flag;
}
