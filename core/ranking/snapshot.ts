import { openSqlite, prepared, type SqliteConnection } from '#prisma/sqlite';
import { isBanned, type Ban } from '#core/accounts/account';
import { BOARDS, DEFAULT_BOARD, type Board } from '#core/tables/boards';
import { GENERAL } from '#core/tables/ranks';
import { REMOVED_PILOT, type BoardRow } from './model/schemas';
import { ALL_COMPANIES, boardTable, type Standing } from './snapshot-layout';

type StoredRow = Omit<BoardRow, 'username'> & Ban & { username: string | null };

/** A published ranking. Its numbers are of `takenAt`; names and clan tags are looked up live. */
export class Snapshot {
  readonly #sql: SqliteConnection;

  constructor(
    readonly id: string,
    readonly takenAt: Date,
    readonly file: string,
    databaseFile: string,
  ) {
    this.#sql = openSqlite(file, { readonly: true, fileMustExist: true });
    try {
      this.#sql.prepare('ATTACH ? AS live').run(databaseFile);
    } catch (error) {
      this.close();
      throw error;
    }
  }

  close(): void {
    this.#sql.close();
  }

  pilotCount(companyId = ALL_COMPANIES): number {
    return this.#count(boardTable(DEFAULT_BOARD, companyId));
  }

  standingOf(userId: string): Standing | undefined {
    return prepared<Standing>(this.#sql, 'SELECT * FROM standing WHERE userId = ?').get(userId);
  }

  positionOf(userId: string, board: Board, companyId = ALL_COMPANIES): number | undefined {
    const query = `SELECT position FROM standing JOIN ${boardTable(board, companyId)} USING (seat) WHERE userId = ?`;
    return prepared<{ position: number }>(this.#sql, query).get(userId)?.position;
  }

  /** The next higher rank that someone in the pilot's company holds. */
  rungAbove({ companyId, rank }: Standing): { rank: number; lowestPoints: number } | undefined {
    const query =
      'SELECT rank, lowestPoints FROM rung WHERE companyId = ? AND rank > ? ORDER BY rank LIMIT 1';
    return prepared<{ rank: number; lowestPoints: number }>(this.#sql, query).get(companyId, rank);
  }

  rows(
    board: Board,
    { skip, take }: { skip: number; take: number },
    now: Date,
    companyId = ALL_COMPANIES,
  ): BoardRow[] {
    return this.#list(boardTable(board, companyId), board, skip, take, now);
  }

  /** Positions are company ids. */
  generals(now: Date): BoardRow[] {
    const generals = `(SELECT companyId AS position, seat FROM rung WHERE rank = ${GENERAL})`;
    return this.#list(generals, DEFAULT_BOARD, 0, Number.MAX_SAFE_INTEGER, now);
  }

  /** Since the hour before, highest rank first. */
  promotions(take: number, now: Date): { highest: BoardRow[]; count: number } {
    return {
      highest: this.#list('promotion', DEFAULT_BOARD, 0, take, now),
      count: this.#count('promotion'),
    };
  }

  #count(table: string): number {
    const query = `SELECT max(position) AS last FROM ${table}`;
    return prepared<{ last: number | null }>(this.#sql, query).get()?.last ?? 0;
  }

  #list(table: string, board: Board, skip: number, take: number, now: Date): BoardRow[] {
    const query = `
      SELECT position, standing.userId, standing.companyId, rank, ${BOARDS[board].figure} AS total,
        username, tag AS clanTag, bannedAt, bannedUntil
      FROM ${table} JOIN standing USING (seat)
        LEFT JOIN live.User ON User.id = standing.userId
        LEFT JOIN live.ClanMember ON ClanMember.userId = standing.userId
        LEFT JOIN live.Clan ON Clan.id = clanId
      WHERE position > ? AND position <= ? ORDER BY position`;
    return prepared<StoredRow>(this.#sql, query)
      .all(skip, skip + take)
      .map((row) => {
        const { position, userId, companyId, rank, total } = row;
        const shown = row.username !== null && !isBanned(row, now) ? row : undefined;
        const username = shown?.username ?? REMOVED_PILOT;
        return {
          position,
          userId,
          username,
          clanTag: shown?.clanTag ?? null,
          companyId,
          rank,
          total,
        };
      });
  }
}
