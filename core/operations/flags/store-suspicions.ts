import type { Write } from '#core/kernel/context';

/** A flag has been closed since the search, or a pilot deleted. */
export async function areOutdated({ tx }: Write, suspicions: string): Promise<boolean> {
  const outdated = await tx.$queryRaw<unknown[]>`
    SELECT 1 FROM jsonb_each(${suspicions}) flag, json_each(flag.value, '$.pilotIds') pilot
    WHERE NOT EXISTS (SELECT 1 FROM User WHERE id = pilot.value) OR flag.value ->> 'openFlagId' NOT NULL
      AND NOT EXISTS (SELECT 1 FROM Flag WHERE id = flag.value ->> 'openFlagId' AND state = 'open')`;
  return outdated.length > 0;
}

/** `suspicions` is a list as JSON, in which each has the `id` of its flag. */
export async function storeSuspicions({ tx, now }: Write, suspicions: string): Promise<void> {
  await tx.$executeRaw`
    INSERT INTO Flag (id, kind, evidence, raisedAt)
    SELECT value ->> 'id', value ->> 'kind', value -> 'evidence', ${now}
    FROM jsonb_each(${suspicions}) ORDER BY key
    ON CONFLICT DO UPDATE SET evidence = excluded.evidence`;
  await tx.$executeRaw`
    DELETE FROM FlaggedPilot WHERE flagId IN (SELECT value ->> 'id' FROM jsonb_each(${suspicions}))`;
  await tx.$executeRaw`
    INSERT INTO FlaggedPilot (flagId, userId, position)
    SELECT flag.value ->> 'id', pilot.value, pilot.key
    FROM jsonb_each(${suspicions}) flag, json_each(flag.value, '$.pilotIds') pilot`;
}
