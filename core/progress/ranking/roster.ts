import { prepared } from '#prisma/sqlite';
import { isBanned } from '#core/identity/accounts/account';
import type { Context } from '#core/kernel/context';
import { REMOVED_PILOT } from '#core/kernel/model/removed-pilot';
import { untilCommit } from '#core/kernel/until-commit';
import type { BoardRow } from './model/schemas';

/** Runs a query on a snapshot. With `raw`, each row is a list, which the driver builds much faster. */
export type Select = <Row>(query: string, values?: unknown[], options?: { raw: boolean }) => Row[];

export type Place = [position: number, seat: number, total: number];

/** A deleted pilot has no name. */
type Pilot = [
  seat: number,
  userId: string,
  username: string | null,
  clanTag: string | null,
  companyId: number,
  rank: number,
  bannedAt: number | null,
  bannedUntil: number | null,
];

/** About 200 bytes each. */
const MAX_PILOTS = 200_000;

// These indexes hold all that a row shows, which halves its cost. SQLite would pick the unique ones.
const SELECT_PILOTS = `
  SELECT seat, standing.userId, username, tag, standing.companyId, rank, bannedAt, bannedUntil
  FROM json_each(?) CROSS JOIN standing ON seat = value
    LEFT JOIN live.User INDEXED BY User_on_board ON User.id = standing.userId
    LEFT JOIN live.ClanMember INDEXED BY ClanMember_on_board ON ClanMember.userId = standing.userId
    LEFT JOIN live.Clan INDEXED BY Clan_on_board ON Clan.id = clanId`;

const rosterVersion = untilCommit(({ db }) =>
  prepared<number>(db.sql, 'SELECT number FROM RosterVersion').pluck().get(),
);

/**
 * The pilots of a snapshot as they are now. They are looked up once, and forgotten as soon as any
 * process changes a name, a ban or a clan tag, of which triggers keep count.
 */
export class Roster {
  readonly #bySeat = new Map<number, Pilot>();
  #version: number | undefined;

  constructor(
    private readonly ctx: Context,
    private readonly select: Select,
  ) {}

  forget(): void {
    this.#bySeat.clear();
  }

  rowsAt(places: Place[], now: Date): BoardRow[] {
    this.#lookUp(places.map(([, seat]) => seat));
    const rows: BoardRow[] = [];
    for (const [position, seat, total] of places) {
      const pilot = this.#bySeat.get(seat);
      // Only a damaged file lacks a seat.
      if (!pilot) return [];
      const [, userId, username, clanTag, companyId, rank, bannedAt, bannedUntil] = pilot;
      rows.push(
        username === null || isBanned({ bannedAt, bannedUntil }, now)
          ? { position, userId, username: REMOVED_PILOT, clanTag: null, companyId, rank, total }
          : { position, userId, username, clanTag, companyId, rank, total },
      );
    }
    return rows;
  }

  #lookUp(seats: number[]): void {
    const version = rosterVersion(this.ctx);
    if (version !== this.#version || this.#bySeat.size > MAX_PILOTS) this.forget();
    this.#version = version;

    const unknown = seats.filter((seat) => !this.#bySeat.has(seat));
    if (unknown.length === 0) return;
    const pilots = this.select<Pilot>(SELECT_PILOTS, [JSON.stringify(unknown)], { raw: true });
    for (const pilot of pilots) this.#bySeat.set(pilot[0], pilot);
  }
}
