import type { Reader } from '#prisma/database';
import type { CompetitionResult } from '#prisma/generated/client';
import { phaseOf } from '#core/content/events/stored-event';
import type { Context } from '#core/kernel/context';
import { liveTally } from './live-tallies';
import type { CompetitionRow } from './stored-competition';
import { Tally, type Place } from './tally';

type Eventually<Value> = Value | Promise<Value>;

/** A competition's order, whether it is live or final. Each call costs the same at any depth. */
export interface Standings {
  count(): Eventually<number>;
  places(window: { skip: number; take: number }): Eventually<FormerlyNamed<Place>[]>;
  placeOf(entrantId: string): Eventually<Place<number | null> | undefined>;
}

/** A final result knows what the entrant was called then. */
export type FormerlyNamed<Row> = Row & { name?: string };

function finalStandings({ competitionResult }: Reader, competitionId: string): Standings {
  const toPlace = (result: CompetitionResult): FormerlyNamed<Place> => {
    const { entrantId, name, position, gain, pilotCount } = result;
    return { entrantId, name, position, gain: Number(gain), pilotCount };
  };
  return {
    async count() {
      const where = { competitionId };
      const last = await competitionResult.findFirst({ where, orderBy: { position: 'desc' } });
      return last?.position ?? 0;
    },
    async places({ skip, take }) {
      const where = { competitionId, position: { gt: skip, lte: skip + take } };
      const results = await competitionResult.findMany({ where, orderBy: { position: 'asc' } });
      return results.map(toPlace);
    },
    async placeOf(entrantId) {
      const [result] = await competitionResult.findMany({ where: { entrantId, competitionId } });
      return result && toPlace(result);
    },
  };
}

export async function standingsOf(ctx: Context, row: CompetitionRow): Promise<Standings> {
  if (row.finalAt) return finalStandings(ctx.db.read, row.id);
  return phaseOf(row, ctx.clock.now()) === 'upcoming' ? new Tally() : liveTally(ctx, row);
}
