import type { Reader } from '#prisma/database';
import type { GameEvent as EventRow } from '#prisma/generated/client';
import { notFound } from '#core/kernel/refusal';
import { versionOf } from '#core/kernel/versions';
import type { EventPhase, GameEvent } from './model/schemas';

export type { EventRow };

export type EventColumns = Omit<EventRow, 'id' | 'startAnnounced' | 'wasLive'>;

/** What an admin can edit. */
export function columnsOf(row: EventRow): EventColumns {
  const { title, description, startsAt, endsAt, rewardMultiplier, questIds } = row;
  return { title, description, startsAt, endsAt, rewardMultiplier, questIds };
}

/** The window includes its start and excludes its end. */
export function phaseOf(
  { startsAt, endsAt }: Pick<EventRow, 'startsAt' | 'endsAt'>,
  now: Date,
): EventPhase {
  if (now < startsAt) return 'upcoming';
  return now < endsAt ? 'live' : 'ended';
}

export function questIdsOf(row: EventRow): string[] {
  return JSON.parse(row.questIds) as string[];
}

export function toEvent(row: EventRow, now: Date): GameEvent {
  const questIds = questIdsOf(row);
  return {
    _id: row.id,
    title: row.title,
    description: row.description,
    startsAt: row.startsAt.toISOString(),
    endsAt: row.endsAt.toISOString(),
    rewardMultiplier: row.rewardMultiplier,
    questIds,
    questCount: questIds.length,
    phase: phaseOf(row, now),
    version: versionOf(columnsOf(row)),
  };
}

export async function requireEvent(reader: Reader, id: string): Promise<EventRow> {
  const row = await reader.gameEvent.findUnique({ where: { id } });
  if (!row) throw notFound('unknown-event', 'No event has that id.');
  return row;
}
