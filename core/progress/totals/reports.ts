// What the game's reports of progress and of kills have in common.
import type { Reader } from '#prisma/database';
import { msg } from '#core/kernel/model/message';
import { MINUTE_MS, msBetween } from '#core/kernel/model/time';
import { invalidInput } from '#core/kernel/refusal';
import type { PilotReference } from './model/progress';

const MAX_CLOCK_SKEW_MS = 5 * MINUTE_MS;

const FROM_FUTURE = msg(
  'report-from-future',
  "Must not be more than 5 minutes ahead. Check the game server's clock.",
);

/** Refuses the times that lie ahead, each by its path in the report. */
export function checkTimes(now: Date, times: { at: string; path: (string | number)[] }[]): void {
  const ahead = times.filter(({ at }) => msBetween(now, new Date(at)) > MAX_CLOCK_SKEW_MS);
  if (ahead.length > 0)
    throw invalidInput(ahead.map(({ path }) => ({ path, message: FROM_FUTURE })));
}

/** The account id for each reference that has one, and the reported ids of the others. */
export async function identifyPilots<Reference extends PilotReference>(
  reader: Reader,
  references: Reference[],
): Promise<{ accountIds: Map<Reference, string>; unknown: string[] }> {
  const pairs = JSON.stringify(references.map(({ userId, externalId }) => [userId, externalId]));
  const [found] = await reader.$queryRaw<[{ ids: string }]>`
    SELECT json_group_array(iif(value ->> 0 IS NULL,
      (SELECT id FROM User WHERE externalId = value ->> 1),
      (SELECT id FROM User INDEXED BY User_on_board WHERE id = value ->> 0)) ORDER BY key) AS ids
    FROM jsonb_each(${pairs})`;
  const ids = JSON.parse(found.ids) as (string | null)[];

  const accountIds = new Map<Reference, string>();
  const unknown: string[] = [];
  for (const [index, reference] of references.entries()) {
    const id = ids[index];
    if (id) accountIds.set(reference, id);
    else unknown.push(String(reference.userId ?? reference.externalId));
  }
  return { accountIds, unknown };
}
