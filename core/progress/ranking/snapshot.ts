import { LIVE_CACHE_KB, openSqlite, prepared, type SqliteConnection } from '#prisma/sqlite';
import type { Context } from '#core/kernel/context';
import { BOARDS, DEFAULT_BOARD, type Board } from '#core/kernel/tables/boards';
import { GENERAL } from '#core/kernel/tables/ranks';
import type { BoardChoice, BoardRow, CompanyStanding } from './model/schemas';
import { PilotList, type Window } from './pilot-list';
import { listReaderOf } from './read-list';
import { Roster, type Place, type Select } from './roster';
import { listName, PROMOTIONS, type List, type Standing } from './snapshot-layout';

/** Lists and pilots are kept once they have been read, so SQLite's own cache can be small. */
const CACHE_KB = 2000;

/** A published ranking. Its numbers are of `takenAt`. Where its file is damaged, it has no rows. */
export class Snapshot {
  readonly #sql: SqliteConnection;
  readonly #readList: ReturnType<typeof listReaderOf>;
  readonly #roster: Roster;
  readonly #lists = new Map<string, List>();

  constructor(
    ctx: Context,
    readonly id: string,
    readonly takenAt: Date,
    readonly file: string,
    /** Reads the whole file, and has it dropped if it is not as it was written. */
    readonly isDamaged: () => boolean,
  ) {
    this.#roster = new Roster(ctx, this.#select);
    this.#sql = openSqlite(file, { readonly: true, fileMustExist: true });
    try {
      this.#readList = listReaderOf(this.#sql.pragma('user_version', { simple: true }));
      // The file never changes, so the read lock is kept rather than taken for each query.
      this.#sql.pragma('main.locking_mode = EXCLUSIVE');
      this.#sql.pragma(`main.cache_size = -${CACHE_KB}`);
      this.#sql.prepare('ATTACH ? AS live').run(ctx.db.file);
      this.#sql.pragma(`live.cache_size = -${LIVE_CACHE_KB}`);
    } catch (error) {
      this.close();
      throw error;
    }
  }

  close(): void {
    this.#sql.close();
  }

  /** For a snapshot that few will read from now on. */
  freeCache(): void {
    this.#sql.pragma('shrink_memory');
    this.#lists.clear();
    this.#roster.forget();
  }

  board(choice: BoardChoice): PilotList {
    const figure = choice.period ? undefined : BOARDS[choice.board].figure;
    return new PilotList(this.#select, this.#roster, this.#list(listName(choice)), figure);
  }

  rows(board: Board, window: Window, now: Date, companyId?: number): BoardRow[] {
    return this.board({ board, companyId }).rows(window, now);
  }

  pilotCount(companyId?: number): number {
    return this.board({ board: DEFAULT_BOARD, companyId }).count();
  }

  standingOf(userId: string): Standing | undefined {
    return this.#select<Standing>('SELECT * FROM standing WHERE userId = ?', [userId])[0];
  }

  /** The next higher rank that someone in the pilot's company holds. */
  nextRankOf({ companyId, rank }: Standing): { rank: number; lowestPoints: number } | undefined {
    const query =
      'SELECT rank, lowestPoints FROM rung WHERE companyId = ? AND rank > ? ORDER BY rank LIMIT 1';
    return this.#select<{ rank: number; lowestPoints: number }>(query, [companyId, rank])[0];
  }

  /** Those among a range of seats who hold that rank or a higher one. */
  holdersOf(rank: number, { skip, take }: Window): string[] {
    const query = 'SELECT userId FROM standing WHERE seat > ? AND seat <= ? AND rank >= ?';
    return this.#select<Standing>(query, [skip, skip + take, rank]).map(({ userId }) => userId);
  }

  /** Most points first. */
  companies(now: Date): CompanyStanding[] {
    const places = this.#select<Place>(
      'SELECT 1 AS position, seat, lowestPoints FROM rung WHERE rank = ?',
      [GENERAL],
      { raw: true },
    );
    const generals = this.#roster.rowsAt(places, now);
    const query = 'SELECT * FROM company ORDER BY rankPoints DESC, companyId';
    return this.#select<Omit<CompanyStanding, 'general'>>(query).map((company) => ({
      ...company,
      general: generals.find(({ companyId }) => companyId === company.companyId) ?? null,
    }));
  }

  /** Since the hour before, highest rank first. */
  promotions(take: number, now: Date): { highest: BoardRow[]; count: number } {
    const promoted = new PilotList(this.#select, this.#roster, this.#list(PROMOTIONS));
    return { highest: promoted.rows({ skip: 0, take }, now), count: promoted.count() };
  }

  /** The rows that the history lacked when this snapshot was taken, as a JSON list of lists. */
  changes(columns: readonly string[], { skip, take }: Window): string {
    const query = `
      SELECT json_group_array(json_array(${columns.join()})) AS rows
      FROM change JOIN standing USING (seat)
      WHERE number > ? AND number <= ?`;
    return this.#select<{ rows: string }>(query, [skip, skip + take])[0]?.rows ?? '[]';
  }

  #list(name: string): List {
    const list = this.#lists.get(name) ?? this.#readList(this.#select, name);
    this.#lists.set(name, list);
    return list;
  }

  readonly #select: Select = <Row>(
    query: string,
    values: unknown[] = [],
    { raw = false } = {},
  ): Row[] => {
    try {
      return prepared<Row>(this.#sql, query)
        .raw(raw)
        .all(...values);
    } catch (error) {
      if (this.isDamaged()) return [];
      throw error;
    }
  };
}
