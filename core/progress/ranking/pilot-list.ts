import { keyStartsWith } from '#core/identity/accounts/search-pilots';
import { closestFirst } from '#core/kernel/keys';
import { REMOVED_PILOT } from '#core/kernel/model/removed-pilot';
import type { BoardRow } from './model/schemas';
import type { Place, Roster, Select } from './roster';
import type { List } from './snapshot-layout';

export interface Window {
  skip: number;
  take: number;
}

/** A search looks at this many names and this many rows at most, however common the name is. */
const MAX_SEARCHED = 5000;

const IS_NAMED = 'usernameKey >= :gte AND usernameKey < :lt';

/** One of a snapshot's lists. `figure` names the column of the standings that it is sorted by, if any. */
export class PilotList {
  constructor(
    private readonly select: Select,
    private readonly roster: Roster,
    private readonly list: List,
    private readonly figure = 'NULL',
  ) {}

  count(): number {
    return this.list.seats.length;
  }

  positionOf(userId: string): number | undefined {
    return this.#positionsOf('standing WHERE userId = ?', [userId])[0];
  }

  rows(window: Window, now: Date): BoardRow[] {
    return this.roster.rowsAt(this.#placesIn(window), now);
  }

  rowsAsJson(window: Window, now: Date): string {
    return this.roster.jsonAt(this.#placesIn(window), now);
  }

  /** The best `take` whose names start with `text`, and the one who is called just that. */
  search(text: string, take: number, now: Date): { best: BoardRow[]; exact?: BoardRow } {
    const range = keyStartsWith(text);
    const shown = (positions: number[]): BoardRow[] =>
      this.roster
        .rowsAt(this.#placesAt(positions), now)
        .filter(({ username }) => username !== REMOVED_PILOT);
    const twins = shown(
      this.#positionsOf('live.User CROSS JOIN standing ON userId = id WHERE usernameKey = ?', [
        range.gte,
      ]),
    );
    const [exact] = closestFirst(twins, text, ({ username }) => username);
    return { best: shown(this.#bestNamed(range, take)), exact };
  }

  /** A rare name is found among all who have it, and a common one also by reading the list from its top. */
  #bestNamed(range: { gte: string; lt: string }, take: number): number[] {
    const named = `(SELECT id FROM live.User WHERE ${IS_NAMED} ORDER BY usernameKey LIMIT ${MAX_SEARCHED})`;
    const byName = this.#positionsOf(`${named} CROSS JOIN standing ON userId = id`, [range]);
    const [[count] = []] = this.select<[number]>(`SELECT count() FROM ${named}`, [range], {
      raw: true,
    });
    if (count !== MAX_SEARCHED) return byName.slice(0, take);

    const fromTop = this.#positionsOf(
      `json_each(:top) CROSS JOIN standing ON seat = value CROSS JOIN live.User ON User.id = userId
       WHERE ${IS_NAMED} LIMIT :take`,
      [{ ...range, take, top: `[${this.list.seats.subarray(0, MAX_SEARCHED).join()}]` }],
    );
    return [...new Set([...byName, ...fromTop])].sort((one, other) => one - other).slice(0, take);
  }

  /** The positions of those among some rows of `standing` who are on this list, best first. */
  #positionsOf(standings: string, values: unknown[]): number[] {
    const query = `SELECT seat, ${this.figure} FROM ${standings}`;
    return this.select<[number, number | null]>(query, values, { raw: true })
      .map(([seat, total]) => 1 + this.#indexOf(seat, total))
      .filter((position) => position > 0)
      .sort((one, other) => one - other);
  }

  /** A board is searched by halving. The lists that have no figure to go by are short. */
  #indexOf(seat: number, total: number | null): number {
    const { seats, totals } = this.list;
    if (total === null) return seats.indexOf(seat);
    let low = 0;
    for (let high = seats.length; low < high;) {
      const middle = (low + high) >>> 1;
      if (((totals[middle] ?? 0) - total || seat - (seats[middle] ?? 0)) > 0) low = middle + 1;
      else high = middle;
    }
    return seats[low] === seat ? low : -1;
  }

  #placesIn({ skip, take }: Window): Place[] {
    const positions: number[] = [];
    for (let last = skip; last < Math.min(skip + take, this.count());) positions.push((last += 1));
    return this.#placesAt(positions);
  }

  #placesAt(positions: number[]): Place[] {
    const { seats, totals } = this.list;
    return positions.map((at) => [at, seats[at - 1] ?? 0, totals[at - 1] ?? 0]);
  }
}
