import type { Prisma } from '#prisma/generated/client';
import { isBanned } from '#core/identity/accounts/is-banned';
import type { Context } from '#core/kernel/context';
import { LOWEST_RANK } from '#core/kernel/tables/ranks';
import { obstacleToRanking } from '#core/progress/ranking/eligibility';
import { snapshotsOf } from '#core/progress/ranking/snapshot-store';
import { readMappings, type Mapping } from './mappings';
import type { Slot } from './model/slots';

export const PILOT_FIELDS = {
  id: true,
  discordId: true,
  role: true,
  companyId: true,
  admitted: true,
  bannedAt: true,
  bannedUntil: true,
  clanMembership: { select: { role: true } },
} as const;

type Pilot = Prisma.UserGetPayload<{ select: typeof PILOT_FIELDS }>;

export interface Rules {
  mappings: Mapping[];
  /** The roles with a fault, which are left as they are. */
  blocked: Set<string>;
}

interface RoleChange {
  roleId: string;
  held: boolean;
}

export async function readRules(ctx: Context): Promise<Rules> {
  const faults = await ctx.db.read.roleFault.findMany();
  return {
    mappings: await readMappings(ctx),
    blocked: new Set(faults.map(({ roleId }) => roleId)),
  };
}

/** Unknown without a ranking. A review asks for thousands of pilots, so only if a role depends on it. */
function rankOf(ctx: Context, { mappings }: Rules, pilot: Pilot): number | undefined {
  if (!mappings.some(({ slot }) => slot.kind === 'rank')) return undefined;
  const snapshot = snapshotsOf(ctx).current();
  return snapshot && (snapshot.standingOf(pilot.id)?.rank ?? LOWEST_RANK);
}

function wantedRoles(ctx: Context, rules: Rules, pilot: Pilot, held: Set<string>): Set<string> {
  const now = ctx.clock.now();
  if (isBanned(pilot, now)) return new Set();
  const isRanked = !obstacleToRanking(pilot, now);
  const rank = rankOf(ctx, rules, pilot);

  function fits(slot: Slot, roleId: string): boolean {
    switch (slot.kind) {
      case 'verified':
        return true;
      case 'company':
        return slot.companyId === pilot.companyId;
      case 'clan-admin':
        return pilot.clanMembership?.role === 'admin';
      case 'rank':
        // A restored backup has no ranking at first, which must not demote the whole server.
        return isRanked && (rank ? rank >= slot.lowest && rank <= slot.highest : held.has(roleId));
    }
  }

  const fitting = rules.mappings.filter(({ slot, roleId }) => fits(slot, roleId));
  return new Set(fitting.map(({ roleId }) => roleId));
}

/** What to give and take. `held` has only roles that Starport looks after. */
export function planRoles(
  ctx: Context,
  rules: Rules,
  pilot: Pilot | null | undefined,
  held: Set<string>,
): RoleChange[] {
  const wanted = pilot ? wantedRoles(ctx, rules, pilot, held) : new Set<string>();
  return [...wanted, ...held]
    .filter((roleId) => wanted.has(roleId) !== held.has(roleId) && !rules.blocked.has(roleId))
    .map((roleId) => ({ roleId, held: wanted.has(roleId) }));
}
