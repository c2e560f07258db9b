import type { Write } from '#core/kernel/context';

export interface Award {
  userId: string;
  titleId: number;
}

/** Other writes get in after this many titles. */
export const AWARDS_PER_WRITE = 4000;

/** Leaves out deleted pilots and titles that are held already. Resolves to the awards that are new. */
export async function awardTitles({ tx, emit }: Write, awards: readonly Award[]): Promise<Award[]> {
  const pairs = JSON.stringify(awards.map(({ userId, titleId }) => [userId, titleId]));
  const added = await tx.$queryRaw<Award[]>`
    INSERT OR IGNORE INTO PilotTitle (userId, titleId)
    SELECT User.id, value ->> 1 FROM json_each(${pairs}) CROSS JOIN User ON User.id = value ->> 0
    RETURNING userId, titleId`;
  for (const userId of new Set(added.map((award) => award.userId)))
    emit({ kind: 'title-awarded', userId });
  return added;
}
