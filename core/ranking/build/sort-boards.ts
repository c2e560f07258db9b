import type { SqliteConnection } from '#prisma/sqlite';
import { BOARD_KEYS, BOARDS } from '#core/tables/boards';
import { COMPANIES } from '#core/tables/companies';
import { boardTable } from '../snapshot-layout';

/** Rows inserted in order get their position as row id, which is far cheaper than a window function. */
function sortInto(sql: SqliteConnection, table: string, figure: string, filter: string): number {
  sql.exec(`CREATE TABLE ${table} (position INTEGER PRIMARY KEY, seat INT)`);
  return sql
    .prepare(
      `INSERT INTO ${table} (seat) SELECT seat FROM standing WHERE ${filter} ORDER BY ${figure} DESC, seat`,
    )
    .run().changes;
}

export function assignRanks(sql: SqliteConnection): void {
  for (const { id } of COMPANIES) {
    const count = sortInto(sql, 'ladder', 'rankPoints', `companyId = ${id} AND experience > 0`);
    sql.exec(`
      UPDATE standing SET rank = rank_in_company(position, ${count}) FROM ladder WHERE ladder.seat = standing.seat;
      DROP TABLE ladder`);
  }
  sql.exec(`
    CREATE TABLE rung AS SELECT companyId, rank, min(rankPoints) AS lowestPoints, seat
    FROM standing WHERE experience > 0 GROUP BY companyId, rank`);
}

export function sortBoards(sql: SqliteConnection): void {
  for (const board of BOARD_KEYS) {
    for (const companyId of [undefined, ...COMPANIES.map(({ id }) => id)]) {
      const table = boardTable({ board, companyId });
      sortInto(sql, table, BOARDS[board].figure, companyId ? `companyId = ${companyId}` : 'true');
      sql.exec(`CREATE UNIQUE INDEX ${table.replace(/"$/, ' seat"')} ON ${table} (seat)`);
    }
  }
}
