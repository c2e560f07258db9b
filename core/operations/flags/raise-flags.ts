import pLimit from 'p-limit';
import { authorize, type Actor } from '#core/identity/accounts/access';
import { perContext, type Context } from '#core/kernel/context';
import { currentSeason } from '#core/kernel/season';
import { dataVersion } from '#core/kernel/until-commit';
import { defineWorker } from '#core/kernel/workers';
import { writeFrom } from '#core/kernel/write';
import type { RankingRun } from '#core/progress/ranking/model/schemas';
import { runRankingNow } from '#core/progress/ranking/take-ranking';
import { storeAddresses } from './addresses';
import { announceFlags } from './announce-flags';
import { moveBaselines } from './baselines';
import type gatherEvidence from './evidence.worker';
import { areOutdated, storeSuspicions } from './store-suspicions';

const examiner = defineWorker<typeof gatherEvidence>(import.meta.url, 'evidence', { idleMs: 0 });

const checksOf = perContext(() => ({ oneAtATime: pLimit(1), checkedVersion: NaN }));

async function check(ctx: Context): Promise<void> {
  const { db, clock } = ctx;
  const batches = await examiner.run({
    databaseFile: db.file,
    nowMs: clock.now().getTime(),
    season: (await currentSeason(db.read)).number,
  });
  for (const { suspicions, baselines } of batches)
    await writeFrom(ctx, 'clock', async (write) => {
      const found = suspicions.toString();
      // The worker saw an earlier state. What has to be left out for that, the next check finds again.
      if (await areOutdated(write, found)) return;
      await storeSuspicions(write, found);
      await moveBaselines(write.tx, baselines.toString());
    });
}

/** Looks at all evidence that has arrived. It changes nothing for any pilot. */
export function raiseFlags(ctx: Context): Promise<void> {
  const checks = checksOf(ctx);
  return checks.oneAtATime(async () => {
    await storeAddresses(ctx);
    // A server on which nothing happens starts no worker.
    const version = dataVersion(ctx);
    if (version !== checks.checkedVersion) await check(ctx);
    checks.checkedVersion = version;
    await announceFlags(ctx);
  });
}

/** Whoever asks for a ranking gets the flags of the same moment. The ranking stands without them. */
export async function rankAndRaiseFlags(ctx: Context, actor: Actor): Promise<RankingRun> {
  await authorize(ctx, actor, 'ranking.run');
  const raising = raiseFlags(ctx).catch((err: unknown) =>
    ctx.log.error({ err }, 'The flags are incomplete. The next check makes up for it.'),
  );
  return runRankingNow(ctx, actor).finally(() => raising);
}
