import type { Context } from '#core/kernel/context';
import { writeFrom, writeInBatches } from '#core/kernel/write';
import { addUpGains } from '#core/progress/totals/pending-gains';
import { dropUnchartedSamples } from './chart';
import { liveTally } from './live-tallies';
import { OPEN_STAGES } from './stored-competition';
import type { Tally } from './tally';

/** Other writes get in after this many rows of a result. */
const RESULTS_PER_WRITE = 1000;

async function writeResults({ db }: Context, competitionId: string, tally: Tally): Promise<void> {
  for (let skip = 0; skip < tally.count(); skip += RESULTS_PER_WRITE) {
    const places = JSON.stringify(tally.places({ skip, take: RESULTS_PER_WRITE }));
    await db.write(
      (tx) => tx.$executeRaw`
        INSERT INTO CompetitionResult (competitionId, position, entrantId, name, gain, pilotCount)
        SELECT ${competitionId}, value ->> 'position', value ->> 'entrantId', coalesce(username, Clan.name, ''),
          value ->> 'gain', value ->> 'pilotCount'
        FROM json_each(${places})
          LEFT JOIN User ON User.id = value ->> 'entrantId' LEFT JOIN Clan ON Clan.id = value ->> 'entrantId'`,
    );
  }
}

/**
 * Stops taking reports, writes the result in short batches, and makes it final with one small write.
 * Wherever it is cut off, calling it again completes it.
 */
export async function finishCompetition(ctx: Context, id: string): Promise<void> {
  // The recount judges every pilot as of now, whatever has been kept in memory.
  const [row] = await ctx.db.write((tx) =>
    tx.competition.updateManyAndReturn({
      where: { id, stage: { in: [...OPEN_STAGES, 'closed'] }, endsAt: { lte: ctx.clock.now() } },
      data: { stage: 'closed', recount: { increment: 1 } },
    }),
  );
  if (!row) return;

  // Unlike live standings, the result may not do without them.
  await ctx.db.write(addUpGains);
  const tally = await liveTally(ctx, row);
  // An attempt that was cut off may have left rows, and a ban since then changes the order.
  await writeInBatches(ctx, 'clock', ({ tx }, limit) =>
    tx.competitionResult.deleteMany({ where: { competitionId: id }, limit }),
  );
  await writeResults(ctx, id, tally);
  await writeFrom(ctx, 'clock', async (write) => {
    const { tx, now, emit } = write;
    await tx.competition.update({ where: { id }, data: { stage: 'paying', finalAt: now } });
    await dropUnchartedSamples(write, id, tally);
    emit({ kind: 'competition-ended', competitionId: id, at: row.endsAt });
  });
}
