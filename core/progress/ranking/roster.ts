import { prepared } from '#prisma/sqlite';
import { isBanned } from '#core/identity/accounts/is-banned';
import type { Context } from '#core/kernel/context';
import { REMOVED_PILOT } from '#core/kernel/model/removed-pilot';
import { untilCommit } from '#core/kernel/until-commit';
import type { BoardRow } from './model/schemas';

/** Runs a query on a snapshot. With `raw`, each row is a list, which the driver builds much faster. */
export type Select = <Row>(query: string, values?: unknown[], options?: { raw: boolean }) => Row[];

export type Place = [position: number, seat: number, total: number];

type Pilot = [
  seat: number,
  fields: string,
  exists: number,
  bannedAt: number | null,
  bannedUntil: number | null,
];

/** About 150 bytes each. */
const MAX_PILOTS = 200_000;

// These indexes hold all that a row shows, which halves its cost. SQLite would pick the unique ones.
const SELECT_PILOTS = `
  SELECT seat,
    trim(json_object('userId', standing.userId, 'username', username, 'clanTag', tag,
      'companyId', standing.companyId, 'rank', rank), '{}'),
    username NOT NULL, bannedAt, bannedUntil
  FROM json_each(?) CROSS JOIN standing ON seat = value
    LEFT JOIN live.User INDEXED BY User_on_board ON User.id = standing.userId
    LEFT JOIN live.ClanMember INDEXED BY ClanMember_on_board ON ClanMember.userId = standing.userId
    LEFT JOIN live.Clan INDEXED BY Clan_on_board ON Clan.id = clanId`;

function asRemoved(fields: string): string {
  const pilot: unknown = { ...JSON.parse(`{${fields}}`), username: REMOVED_PILOT, clanTag: null };
  return JSON.stringify(pilot).slice(1, -1);
}

/** Triggers raise it whenever any process changes a name, a ban or a membership. */
export const rosterVersion = untilCommit(({ db }) =>
  prepared<number>(db.sql, 'SELECT number FROM RosterVersion').pluck().get(),
);

/**
 * The pilots of a snapshot as they are now. They are looked up once per `rosterVersion`, and kept as
 * JSON, so that the most requested page is neither built as objects nor serialised.
 */
export class Roster {
  /** Each pilot's fields, without the braces. A page finds them faster here than in a map. */
  #bySeat: (string | undefined)[] = [];
  #count = 0;
  #version: number | undefined;

  constructor(
    private readonly ctx: Context,
    private readonly select: Select,
  ) {}

  forget(): void {
    this.#bySeat = [];
    this.#count = 0;
  }

  rowsAt(places: Place[], now: Date): BoardRow[] {
    return JSON.parse(this.jsonAt(places, now)) as BoardRow[];
  }

  jsonAt(places: Place[], now: Date): string {
    const version = rosterVersion(this.ctx);
    if (version !== this.#version || this.#count > MAX_PILOTS) this.forget();
    this.#version = version;

    const unknown = places
      .map(([, seat]) => seat)
      .filter((seat) => this.#bySeat[seat] === undefined);
    const removed = unknown.length > 0 ? this.#lookUp(unknown, now) : undefined;
    const rows: string[] = [];
    for (const [position, seat, total] of places) {
      const pilot = this.#bySeat[seat] ?? removed?.get(seat);
      // Only a damaged file lacks a seat.
      if (!pilot) return '[]';
      rows.push(`{"position":${position},${pilot},"total":${total}}`);
    }
    return `[${rows.join()}]`;
  }

  /** Returns those who are deleted or banned. They are not kept, since a ban runs out without a write. */
  #lookUp(seats: number[], now: Date): Map<number, string> {
    const removed = new Map<number, string>();
    const pilots = this.select<Pilot>(SELECT_PILOTS, [JSON.stringify(seats)], { raw: true });
    for (const [seat, fields, exists, bannedAt, bannedUntil] of pilots) {
      if (exists && !isBanned({ bannedAt, bannedUntil }, now)) this.#keep(seat, fields);
      else removed.set(seat, asRemoved(fields));
    }
    return removed;
  }

  #keep(seat: number, fields: string): void {
    // A write far past its end would turn the list into a hash table.
    if (seat >= this.#bySeat.length) this.#bySeat.length = seat + 1;
    this.#bySeat[seat] = fields;
    this.#count += 1;
  }
}
