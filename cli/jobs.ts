import { schedule } from 'node-cron';
import { payPrizes } from '#core/community/competitions/pay-prizes';
import { runCompetitions } from '#core/community/competitions/run-competitions';
import { remindOfEvents } from '#core/content/events/reminders';
import { liftExpiredBans } from '#core/identity/accounts/bans';
import type { Context } from '#core/kernel/context';
import { refreshStandingsPosts } from '#core/links/announcements/competition-posts';
import { sweepWorkingCopies } from '#core/operations/backups/working-copies';
import { raiseFlags } from '#core/operations/flags/raise-flags';
import { watchBackup, watchDisk, watchGame } from '#core/operations/monitoring/watches';
import { continueMassGifts } from '#core/operations/mass-gifts/batches';
import { sweep } from '#core/operations/upkeep/shares';
import { queueReminders } from '#core/progress/daily/reminders';
import { awardMilestones } from '#core/progress/milestones/award-milestones';
import { takeRankingIfDue } from '#core/progress/ranking/take-ranking';

interface Job {
  name: string;
  cron: string;
  run(ctx: Context): Promise<unknown>;
}

const EVERY_MINUTE = '* * * * *';
const EVERY_FIVE_SECONDS = '*/5 * * * * *';

const JOBS: Job[] = [
  // Ranks on the hour. Asking every minute makes up for a run that failed or was slept through.
  { name: 'ranking', cron: EVERY_MINUTE, run: takeRankingIfDue },
  { name: 'event reminder', cron: EVERY_MINUTE, run: remindOfEvents },
  // Two jobs, so that a long payout holds up no other result.
  { name: 'competition', cron: EVERY_FIVE_SECONDS, run: runCompetitions },
  { name: 'prize', cron: EVERY_FIVE_SECONDS, run: payPrizes },
  { name: 'standings post', cron: EVERY_MINUTE, run: refreshStandingsPosts },
  { name: 'ban expiry', cron: EVERY_MINUTE, run: liftExpiredBans },
  { name: 'flag', cron: EVERY_MINUTE, run: raiseFlags },
  { name: 'milestone', cron: EVERY_MINUTE, run: awardMilestones },
  { name: 'bonus reminder', cron: EVERY_MINUTE, run: queueReminders },
  { name: 'gift', cron: EVERY_FIVE_SECONDS, run: continueMassGifts },
  {
    name: 'copy sweep',
    cron: '10 * * * *',
    run: async (ctx) => sweepWorkingCopies(ctx.settings.dataDir),
  },
  { name: 'backup', cron: '20 * * * *', run: watchBackup },
  { name: 'game watch', cron: EVERY_MINUTE, run: watchGame },
  { name: 'disk watch', cron: EVERY_MINUTE, run: watchDisk },
  { name: 'sweep', cron: '30 * * * *', run: sweep },
];

/** Runs each job now and then on its schedule. Returns the function that stops them. */
export function startJobs(ctx: Context): () => Promise<void> {
  // Whatever zone it is given, node-cron rounds in local time, and so skips the hour that repeats
  // when the clocks go back. Starport has no use for local time.
  process.env.TZ = 'UTC';
  const running = new Map<Job, Promise<unknown>>();

  function run(job: Job): void {
    if (running.has(job)) return;
    const outcome = job
      .run(ctx)
      .catch((err: unknown) => ctx.log.error({ err }, `The ${job.name} job failed`))
      .finally(() => running.delete(job));
    running.set(job, outcome);
  }

  // Jobs share a task, because node-cron's look at the clock costs more than an idle job does.
  const tasks = [...new Set(JOBS.map(({ cron }) => cron))].map((cron) => {
    const jobs = JOBS.filter((job) => job.cron === cron);
    return schedule(cron, () => jobs.forEach(run), { suppressMissedWarning: true });
  });
  JOBS.forEach(run);

  return async () => {
    for (const task of tasks) await task.destroy();
    await Promise.all(running.values());
  };
}
