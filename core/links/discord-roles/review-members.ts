import { setImmediate } from 'node:timers/promises';
import { prepared } from '#prisma/sqlite';
import type { Context } from '#core/kernel/context';
import type { Guild } from '#core/kernel/guild';
import { inBatches } from '#core/kernel/model/pauses';
import { inspectRoles } from './faults';
import { roleIdsIn } from './member-roles';
import { PILOT_FIELDS, planRoles, readRules, type Rules } from './plan-roles';
import { queueRoleSync, ROLE_CATCH_UP } from './role-sync';

// Reads are synchronous, so these sizes bound how long a request may wait for a review.
const PAGE_SIZE = 100;
const QUEUE_BATCH_SIZE = 100;

/** Linked pilots, and users who lost their link but may still hold roles. */
const NEXT_IDS = `
  SELECT discordId FROM User WHERE discordId > @after
  UNION SELECT discordId FROM MemberRoles WHERE discordId > @after
  ORDER BY discordId LIMIT ${PAGE_SIZE}`;

async function filterOutOfDate(
  ctx: Context,
  rules: Rules,
  discordIds: string[],
): Promise<string[]> {
  const where = { discordId: { in: discordIds } };
  const pilots = await ctx.db.read.user.findMany({ where, select: PILOT_FIELDS });
  const lastSeen = await ctx.db.read.memberRoles.findMany({ where });
  const pilotsById = new Map(pilots.map((pilot) => [pilot.discordId, pilot]));
  const lastSeenById = new Map(lastSeen.map((seen) => [seen.discordId, seen]));

  return discordIds.filter((discordId) => {
    const seen = lastSeenById.get(discordId);
    const pilot = pilotsById.get(discordId);
    if (seen?.presence === 'unknown') return true;
    // A last look at one who has lost their link too lets the record go.
    if (seen?.presence === 'absent') return !pilot;
    return planRoles(ctx, rules, pilot, new Set(roleIdsIn(seen))).length > 0;
  });
}

async function findMembersOutOfDate(ctx: Context): Promise<string[]> {
  const rules = await readRules(ctx);
  const outOfDate: string[] = [];
  for (let after: string | undefined = ''; after !== undefined;) {
    const discordIds: string[] = prepared<{ discordId: string }>(ctx.db.sql, NEXT_IDS)
      .all({ after })
      .map(({ discordId }) => discordId);
    outOfDate.push(...(await filterOutOfDate(ctx, rules, discordIds)));
    after = discordIds[PAGE_SIZE - 1];
    await setImmediate();
  }
  return outOfDate;
}

/** Compares what members should hold with what they held when last seen. If all agree, Discord hears nothing. */
export async function reviewMembers(ctx: Context, guild: Guild): Promise<void> {
  if ((await findMembersOutOfDate(ctx)).length === 0) return;
  // One look at the role list spares a request for each member whom a faulty role alone sets apart.
  await inspectRoles(ctx, guild);

  for (const batch of inBatches(await findMembersOutOfDate(ctx), QUEUE_BATCH_SIZE)) {
    await ctx.db.write((tx) => queueRoleSync(tx, ctx.clock.now(), batch, ROLE_CATCH_UP));
  }
}
