import type { Context } from '#core/kernel/context';
import { expiredBy } from '#core/kernel/share';
import { createStandardRoles } from '#core/links/discord-roles/map-role';
import { ROLE_SYNC } from '#core/links/discord-roles/role-sync';
import { raiseFlags } from '#core/operations/flags/raise-flags';
import { takeRanking } from '#core/progress/ranking/take-ranking';
import type { LoopbackDiscord } from '../discord/start';
import { Random } from '../random';
import { plantCheaters } from './cheaters';
import { foundClans } from './clans';
import { holdCompetitions } from './competitions';
import { fillDailyCalendar } from './daily';
import { scheduleEvents } from './events';
import { actorOf, type Galaxy } from './galaxy';
import { logInElsewhere } from './logins';
import { moderatePilots } from './moderation';
import { playUntilNow, playUntilYesterday, rankYesterday } from './past-play';
import { createPilots } from './pilots';
import { writeQuests } from './quests';
import { offerRewards } from './rewards';
import { archivePastSeason } from './seasons';
import { setUpSite } from './site';
import { openSupportTickets } from './support';
import { awardTitles } from './titles';

const SEED = 20_061_211;

type Step = (galaxy: Galaxy) => Promise<unknown>;

function inTurn(...steps: Step[]): Step {
  return async (galaxy) => {
    for (const step of steps) await step(galaxy);
  };
}

/** For a job that mostly waits for its worker, and which the other steps have no bearing on. */
function during(job: Step, ...steps: Step[]): Step {
  return (galaxy) => Promise.all([job(galaxy), inTurn(...steps)(galaxy)]);
}

const rankNow: Step = ({ ctx }) => takeRanking(ctx);
const findCheaters: Step = ({ ctx }) => raiseFlags(ctx);

const furnish = inTurn(
  archivePastSeason,
  playUntilYesterday,
  during(rankYesterday, awardTitles, fillDailyCalendar, openSupportTickets, foundClans),
  playUntilNow,
  during(rankNow, writeQuests, scheduleEvents, logInElsewhere, offerRewards, setUpSite),
  moderatePilots,
  plantCheaters,
  during(findCheaters, holdCompetitions),
  mapRoles,
);

/** Fills an empty database, so that every page has something to show. */
export async function populateGalaxy(
  ctx: Context,
  discord: LoopbackDiscord,
  pilotCount: number,
): Promise<Galaxy> {
  const random = new Random(SEED);
  const galaxy = {
    ctx,
    discord,
    random,
    began: ctx.clock.now(),
    ...(await createPilots(ctx, discord, random, pilotCount)),
  };
  await furnish(galaxy);
  // What backdated steps queued would be reported as undeliverable.
  await ctx.db.write((tx) => tx.outboxMessage.deleteMany(expiredBy(ctx.clock.now())));
  return galaxy;
}

/** The bot hands the roles out once the demo runs, which the admin's page shows as it happens. */
async function mapRoles({ ctx, admin }: Galaxy): Promise<void> {
  // The review covers the pilots whom earlier steps have queued.
  await ctx.db.write((tx) => tx.outboxMessage.deleteMany({ where: { kind: ROLE_SYNC.name } }));
  await createStandardRoles(ctx, actorOf(admin));
}
