import { prepared } from '#prisma/sqlite';
import { IS_BANNED_SQL } from '#core/identity/accounts/is-banned';
import { perContext, type Context, type Write } from '#core/kernel/context';
import type { FactOf } from '#core/kernel/facts';
import { mapWithPauses } from '#core/kernel/model/pauses';
import { MINUTE_MS } from '#core/kernel/model/time';
import { writeFrom } from '#core/kernel/write';
import { levelStart } from '#core/progress/ranking/model/level';
import { snapshotsOf } from '#core/progress/ranking/snapshot-store';
import { awardTitles } from '#core/progress/titles/award-titles';
import type { Milestone } from './model/schemas';
import { readMilestones } from './stored-milestones';

/** This many pilots are looked at, and at most given a title, in one step. */
const PILOTS_PER_STEP = 500;

/** A report bears the game's time. One that is later than this waits for the next ranking. */
const REPORT_DELAY_MS = 5 * MINUTE_MS;

/** Leaves, of `reached`, those who should have the title and do not. */
const OWED = `
  SELECT userId FROM reached WHERE
    NOT EXISTS (SELECT 1 FROM PilotTitle WHERE userId = reached.userId AND titleId = @titleId)
    AND NOT EXISTS (SELECT 1 FROM WithheldTitle WHERE userId = reached.userId AND titleId = @titleId)
    AND EXISTS (SELECT 1 FROM User WHERE id = reached.userId AND NOT (${IS_BANNED_SQL}))`;

/** The ranking and milestones that every pilot has been checked against, and when the last look began. */
const lastLookOf = perContext(() => ({ checked: '', atMs: 0 }));

/** A query for those in a range of rows who have reached the milestone, with its values. */
function reachedIn(
  ctx: Context,
  { measure, threshold }: Milestone,
  skip: number,
  sinceMs: number,
): [sql: string, values: object] {
  const take = PILOTS_PER_STEP;
  if (measure === 'rank') {
    const userIds = snapshotsOf(ctx).current()?.holdersOf(threshold, { skip, take }) ?? [];
    return ['SELECT value AS userId FROM json_each(@ids)', { ids: JSON.stringify(userIds) }];
  }
  const [total, least] =
    measure === 'level' ? ['experience', levelStart(threshold)] : [measure, threshold];
  const sql = `
    SELECT userId FROM PilotTotals
    WHERE rowid > @skip AND rowid <= @skip + @take AND changedAt >= @sinceMs AND ${total} >= @least`;
  return [sql, { skip, take, sinceMs, least }];
}

function* stepsOf(ctx: Context, { measure }: Milestone): Generator<number> {
  const lastRow =
    measure === 'rank'
      ? snapshotsOf(ctx).current()?.pilotCount()
      : prepared<number | null>(ctx.db.sql, 'SELECT max(rowid) FROM PilotTotals').pluck().get();
  for (let skip = 0; skip < (lastRow ?? 0); skip += PILOTS_PER_STEP) yield skip;
}

async function awardTitle(
  ctx: Context,
  titleId: number,
  milestone: Milestone,
  sinceMs: number,
): Promise<void> {
  function findOwed(skip: number): { userId: string }[] {
    const [reached, values] = reachedIn(ctx, milestone, skip, sinceMs);
    const query = prepared<{ userId: string }>(ctx.db.sql, `WITH reached AS (${reached}) ${OWED}`);
    return query.all({ ...values, titleId, nowMs: ctx.clock.now().getTime() });
  }

  await mapWithPauses(stepsOf(ctx, milestone), async (skip) => {
    if (findOwed(skip).length === 0) return;
    await writeFrom(ctx, 'clock', async (write) => {
      // An admin may have changed the milestone, or revoked the title, while this write waited.
      if (!(await write.tx.titleMilestone.count({ where: { titleId, ...milestone } }))) return;
      await awardTitles(
        write,
        findOwed(skip).map(({ userId }) => ({ userId, titleId })),
      );
    });
  });
}

/**
 * Runs apart from progress reports, which so cost the same with any number of milestones. It looks
 * at those whose totals have just changed. After a start, a ranking or a change of the milestones
 * it looks at everyone, which also makes up for a run that was cut off.
 */
export async function awardMilestones(ctx: Context): Promise<void> {
  const milestones = await readMilestones(ctx.db.read);
  const lastLook = lastLookOf(ctx);
  const look = {
    checked: JSON.stringify([snapshotsOf(ctx).current()?.id, [...milestones]]),
    atMs: ctx.clock.now().getTime(),
  };
  const isFull = look.checked !== lastLook.checked;
  const sinceMs = isFull ? Number.MIN_SAFE_INTEGER : lastLook.atMs - REPORT_DELAY_MS;

  for (const [titleId, milestone] of milestones)
    if (isFull || milestone.measure !== 'rank') await awardTitle(ctx, titleId, milestone, sinceMs);
  Object.assign(lastLook, look);
}

/** Or the next look would undo what the admin did. */
export async function withholdRevokedTitles(
  { tx }: Write,
  facts: FactOf<'title-revoked'>[],
): Promise<void> {
  for (const { userId, titleId } of facts) {
    if (!(await tx.titleMilestone.count({ where: { titleId } }))) continue;
    const key = { userId, titleId };
    await tx.withheldTitle.upsert({ where: { userId_titleId: key }, create: key, update: {} });
  }
}
