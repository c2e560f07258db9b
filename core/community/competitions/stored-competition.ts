import type { Reader } from '#prisma/database';
import type { Competition as CompetitionRow } from '#prisma/generated/client';
import { phaseOf } from '#core/content/events/stored-event';
import type { Context } from '#core/kernel/context';
import { notFound, type Refusal } from '#core/kernel/refusal';
import { versionOf } from '#core/kernel/versions';
import { requireTitle } from '#core/progress/titles/catalogue';
import { metricSchema } from './model/forms';
import type { NamedPrize, Prize } from './model/prizes';
import type { Competition, ManagedCompetition } from './model/schemas';

export type { CompetitionRow };

export type CompetitionColumns = Omit<
  CompetitionRow,
  'id' | 'stage' | 'countsFrom' | 'recount' | 'finalAt'
>;

/** The stages in which a competition takes reports. */
export const OPEN_STAGES: CompetitionRow['stage'][] = ['scheduled', 'running'];

/** What an admin can edit. */
export function columnsOf(row: CompetitionRow): CompetitionColumns {
  const { title, description, metric, scope, startsAt, endsAt, prizes, repeatsWeekly } = row;
  return { title, description, metric, scope, startsAt, endsAt, prizes, repeatsWeekly };
}

/** Reports that were stored before a competition existed cannot be told apart any more. */
export function countsFrom(startsAt: Date, now: Date): Date {
  return startsAt > now ? startsAt : now;
}

export function prizesOf(row: Pick<CompetitionRow, 'prizes'>): Prize[] {
  return JSON.parse(row.prizes) as Prize[];
}

function namePrizes(reader: Reader, prizes: Prize[]): Promise<NamedPrize[]> {
  return Promise.all(
    prizes.map(async (prize) =>
      'titleId' in prize
        ? { ...prize, titleName: (await requireTitle(reader, prize.titleId)).name }
        : prize,
    ),
  );
}

export async function toCompetition(
  reader: Reader,
  row: CompetitionRow,
  now: Date,
): Promise<Competition> {
  return {
    ...columnsOf(row),
    _id: row.id,
    metric: metricSchema.parse(row.metric),
    startsAt: row.startsAt.toISOString(),
    endsAt: row.endsAt.toISOString(),
    countsFrom: row.countsFrom.toISOString(),
    prizes: await namePrizes(reader, prizesOf(row)),
    state: phaseOf(row, now),
    finalAt: row.finalAt?.toISOString() ?? null,
  };
}

export async function toManagedCompetition(
  reader: Reader,
  row: CompetitionRow,
  now: Date,
): Promise<ManagedCompetition> {
  return {
    ...(await toCompetition(reader, row, now)),
    isCancelled: row.stage === 'cancelled',
    version: versionOf(columnsOf(row)),
  };
}

export function unknownCompetition(): Refusal {
  return notFound('unknown-competition', 'There is no such competition.');
}

export async function requireCompetition(reader: Reader, id: string): Promise<CompetitionRow> {
  const row = await reader.competition.findUnique({ where: { id } });
  if (!row) throw unknownCompetition();
  if (row.stage === 'cancelled')
    throw notFound('competition-cancelled', '{title} has been cancelled.', { title: row.title });
  return row;
}

/** Also finds a cancelled one. */
export function getCompetition({ db }: Context, id: string): Promise<CompetitionRow | null> {
  return db.read.competition.findUnique({ where: { id } });
}
