import { prepared } from '#prisma/sqlite';
import { perContext, type Context } from '#core/kernel/context';
import { after, MINUTE_MS } from '#core/kernel/model/time';
import { addUpGains, COUNT_PENDING } from '#core/progress/totals/pending-gains';

/** All readers share one write, and after one that failed they do not wait for another at once. */
const attemptOf = perContext((): { underWay?: Promise<void>; notBefore?: Date } => ({}));

/** Adds up the pending gains for a reader, who would rather see old scores than none. */
export async function freshenScores(ctx: Context): Promise<void> {
  const { db, clock, log } = ctx;
  const attempt = attemptOf(ctx);
  if (attempt.notBefore && clock.now() < attempt.notBefore) return;
  if (!prepared(db.sql, COUNT_PENDING).pluck().get()) return;

  attempt.underWay ??= db
    .write(addUpGains)
    .catch((err: unknown) => {
      attempt.notBefore = after(clock.now(), MINUTE_MS);
      log.warn({ err }, 'Could not bring the standings up to date');
    })
    .finally(() => (attempt.underWay = undefined));
  await attempt.underWay;
}
