import { prepared, type SqliteConnection } from '#prisma/sqlite';

/** Few, because each statement of a report waits for the step that is under way. */
const SCORES_PER_READ = 100;

const SELECT_NEW = `
  SELECT id FROM CompetitionScore WHERE competitionId = ? AND id > ? AND id <= ?
  ORDER BY id LIMIT ${SCORES_PER_READ}`;
const SELECT_CHANGES = `
  SELECT * FROM ScoreChange WHERE id > ? AND id <= ? ORDER BY id LIMIT ${SCORES_PER_READ}`;

/** How far the scores and their changes reach at one moment. */
export interface Mark {
  scoreId: number;
  changeId: number;
}

export function latestMark(sql: SqliteConnection): Mark {
  const lastIdOf = (table: string): number =>
    Number(prepared(sql, `SELECT coalesce(max(id), 0) FROM ${table}`).pluck().get());
  return { scoreId: lastIdOf('CompetitionScore'), changeId: lastIdOf('ScoreChange') };
}

/** Walks over a competition's scores, and then over those that any process adds or changes. */
export class ScoreCursor {
  #scoreId = 0;
  #changeId = 0;

  constructor(
    private readonly sql: SqliteConnection,
    private readonly competitionId: string,
  ) {
    this.#rewind();
  }

  /** The next ids, among which may be those of other competitions. None once it is past that mark. */
  next(until: Mark): number[] {
    const added = prepared<number>(this.sql, SELECT_NEW)
      .pluck()
      .all(this.competitionId, this.#scoreId, until.scoreId);
    this.#scoreId = added.at(-1) ?? this.#scoreId;
    return added.length > 0 ? added : this.#nextChanged(until);
  }

  #nextChanged(until: Mark): number[] {
    const changes = prepared<{ id: number; scoreId: number }>(this.sql, SELECT_CHANGES).all(
      this.#changeId,
      until.changeId,
    );
    const hasMissedSome = this.#changeId < until.changeId && changes[0]?.id !== this.#changeId + 1;
    if (hasMissedSome) {
      this.#rewind();
      return this.next(until);
    }
    this.#changeId += changes.length;
    return changes.map(({ scoreId }) => scoreId);
  }

  #rewind(): void {
    this.#scoreId = 0;
    this.#changeId = latestMark(this.sql).changeId;
  }
}
