import { sampleLeadersIfDue } from '#core/community/competitions/chart';
import { createCompetition } from '#core/community/competitions/edit-competitions';
import { entrantIdOf } from '#core/community/competitions/entrants';
import { finishCompetition } from '#core/community/competitions/finish-competition';
import { competitionInputSchema } from '#core/community/competitions/model/forms';
import type { ManagedCompetition } from '#core/community/competitions/model/schemas';
import { payPrizes } from '#core/community/competitions/pay-prizes';
import type { Context } from '#core/kernel/context';
import { after, DAY_MS, startOfUtcDay } from '#core/kernel/model/time';
import { totalsAt } from './career';
import { COMPETITIONS } from './competition-lore';
import { actorOf, backdated, type Galaxy } from './galaxy';
import type { DemoPilot } from './pilots';

/** In a larger galaxy, the others begin to score when the demo starts. */
const MAX_PILOTS_WITH_PAST = 2000;

type Scorer = DemoPilot & { teamId: string };

async function findScorers(
  { ctx, pilots }: Galaxy,
  scope: ManagedCompetition['scope'],
): Promise<Scorer[]> {
  const members = new Map(
    (await ctx.db.read.clanMember.findMany()).map((row) => [row.userId, row]),
  );
  return pilots
    .filter(({ userId }, index) => index < MAX_PILOTS_WITH_PAST || members.has(userId))
    .flatMap((pilot) => {
      // A planted cheater would flatten everyone else's line.
      const career = { ...pilot.career, windfall: undefined };
      const clanMembership = members.get(pilot.userId) ?? null;
      const entrantId = entrantIdOf(scope, { ...pilot, id: pilot.userId, clanMembership });
      return entrantId ? { ...pilot, career, teamId: scope === 'pilots' ? '' : entrantId } : [];
    });
}

/** The portal holds newer totals already, so real reports of that time would be stale. */
async function setScores(
  ctx: Context,
  { _id: id, metric, startsAt }: ManagedCompetition,
  scorers: Scorer[],
): Promise<void> {
  const at = ctx.clock.now();
  const scores = scorers.map(({ userId, teamId, career }) => [
    userId,
    teamId,
    totalsAt(career, at)[metric] - totalsAt(career, new Date(startsAt))[metric],
  ]);
  const row = await ctx.db.write(async (tx) => {
    await tx.$executeRaw`
      REPLACE INTO CompetitionScore (competitionId, userId, teamId, gain, reachedAt)
      SELECT ${id}, value ->> 0, value ->> 1, value ->> 2, ${at}
      FROM json_each(${JSON.stringify(scores)}) WHERE value ->> 2 != 0`;
    return tx.competition.update({ where: { id }, data: { recount: { increment: 1 } } });
  });
  await sampleLeadersIfDue(ctx, row);
}

/** Pilots have long since seen their prizes, and what was queued for Discord would have expired. */
async function finishInThePast(ctx: Context, id: string): Promise<void> {
  const createdAt = ctx.clock.now();
  await finishCompetition(ctx, id);
  await payPrizes(ctx);
  await ctx.db.write(async (tx) => {
    await tx.gift.updateMany({ where: { createdAt }, data: { seenAt: createdAt } });
    await tx.outboxMessage.deleteMany({ where: { createdAt } });
  });
}

export async function holdCompetitions(galaxy: Galaxy): Promise<void> {
  const { ctx, admin } = galaxy;
  const now = ctx.clock.now();
  const day = (offset: number): Date => after(startOfUtcDay(now), offset * DAY_MS);

  for (const { days, ...form } of COMPETITIONS) {
    const [start, end] = [day(days.from), day(days.to)];
    const times = { startsAt: start.toISOString(), endsAt: end.toISOString() };
    const competition = await createCompetition(
      backdated(ctx, day(Math.min(days.from, 0) - 1)),
      actorOf(admin),
      competitionInputSchema.parse({ ...form, ...times }),
    );
    if (start > now) continue;

    const scorers = await findScorers(galaxy, competition.scope);
    const until = end < now ? end : now;
    for (let at = after(start, DAY_MS); at < until; at = after(at, DAY_MS))
      await setScores(backdated(ctx, at), competition, scorers);
    await setScores(backdated(ctx, until), competition, scorers);
    if (end <= now) await finishInThePast(backdated(ctx, end), competition._id);
  }
}
