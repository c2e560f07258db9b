import type { Transaction } from '#prisma/database';
import type { Context, Write } from '#core/kernel/context';
import { derivedId } from '#core/kernel/ids';
import { writeFrom } from '#core/kernel/write';
import { giveItems } from '#core/progress/gifts/gifts';
import { obstacleToRanking } from '#core/progress/ranking/eligibility';
import { awardTitles } from '#core/progress/titles/award-titles';
import { entrantIdOf } from './entrants';
import { isFor, type Prize } from './model/prizes';
import { prizesOf, type CompetitionRow } from './stored-competition';

/** Each touches a dozen pages of the database, and other writes wait for this many. */
const PRIZES_PER_WRITE = 200;

interface TakenScore {
  userId: string;
  entrantId: string;
  gain: bigint;
  position: bigint | null;
}

/** Deletes all the scores of some pilots, and says where the entrant of each has finished. */
function takeScores(tx: Transaction, id: string, limit: number): Promise<TakenScore[]> {
  return tx.$queryRaw`
    DELETE FROM CompetitionScore WHERE id IN (
      SELECT score.id FROM (SELECT userId FROM CompetitionScore WHERE competitionId = ${id} LIMIT ${limit})
        CROSS JOIN CompetitionScore score USING (userId) WHERE +competitionId = ${id})
    RETURNING userId, iif(teamId = '', userId, teamId) AS entrantId, gain, (
      SELECT position FROM CompetitionResult
      WHERE entrantId = iif(teamId = '', userId, teamId) AND competitionId = ${id}) AS position`;
}

/** A team's prize goes to those who gained something for it and are still with it. */
async function findWinners(
  { tx, now }: Write,
  { scope }: CompetitionRow,
  prizes: Prize[],
  scores: TakenScore[],
): Promise<TakenScore[]> {
  const placed = scores.filter(
    ({ gain, position }) => gain > 0 && prizes.some((prize) => isFor(prize, Number(position))),
  );
  const pilots = await tx.user.findMany({
    where: { id: { in: placed.map(({ userId }) => userId) } },
    select: {
      id: true,
      role: true,
      companyId: true,
      admitted: true,
      bannedAt: true,
      bannedUntil: true,
      clanMembership: scope === 'clans' && { select: { clanId: true } },
    },
  });
  const playsFor = new Map(
    pilots
      .filter((pilot) => !obstacleToRanking(pilot, now))
      .map((pilot) => [pilot.id, entrantIdOf(scope, pilot)]),
  );
  return placed.filter(({ userId, entrantId }) => playsFor.get(userId) === entrantId);
}

/** A score goes in the transaction that pays for it, so no crash can pay it twice or not at all. */
async function paySome(write: Write, row: CompetitionRow): Promise<boolean> {
  const prizes = row.stage === 'cancelled' ? [] : prizesOf(row);
  const mostAtOnce = Math.max(
    1,
    ...prizes.map(({ from }) => prizes.filter((prize) => isFor(prize, from)).length),
  );
  const scores = await takeScores(write.tx, row.id, Math.ceil(PRIZES_PER_WRITE / mostAtOnce));
  const winners = await findWinners(write, row, prizes, scores);
  const won = winners.flatMap(({ userId, position }) =>
    prizes.flatMap((prize, index) =>
      isFor(prize, Number(position))
        ? { ...prize, userId, deliveryId: derivedId(row.id, userId, index) }
        : [],
    ),
  );
  await giveItems(
    write,
    won.filter((prize) => 'itemKey' in prize),
  );
  await awardTitles(
    write,
    won.filter((prize) => 'titleId' in prize),
  );
  if (scores.length > 0) return true;

  await write.tx.competition.updateMany({
    where: { id: row.id, stage: 'paying' },
    data: { stage: 'done' },
  });
  return false;
}

/** Pays for the final results in short batches, and clears the scores of cancelled competitions. */
export async function payPrizes(ctx: Context): Promise<void> {
  const rows = await ctx.db.read.competition.findMany({
    where: { OR: [{ stage: 'paying' }, { stage: 'cancelled', scores: { some: {} } }] },
    orderBy: { endsAt: 'asc' },
  });
  for (const row of rows) while (await writeFrom(ctx, 'clock', (write) => paySome(write, row)));
}
