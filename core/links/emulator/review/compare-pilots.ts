import { isBanned, type Ban } from '#core/identity/accounts/is-banned';
import { GAME_BAN } from '#core/links/import/emulator/bans';
import { prepared } from '#prisma/sqlite';
import type { Account } from '#core/identity/accounts/account';
import { NOMAD } from '#core/kernel/tables/companies';
import type { Game } from '../database';
import { fitText, WIDTHS } from '../fit-text';
import { PILOT_TOPICS, type Change, type Topic } from '../messages';
import { gameKeyOf } from '../title-keys';
import { toGameId } from '../to-game/account';
import type { GameClans } from './compare-clans';

const SELECT_PILOTS = `
  SELECT User.id, externalId, username, companyId, activeTitleId, bannedAt, bannedUntil, clanId
  FROM User LEFT JOIN ClanMember ON userId = User.id WHERE User.id > ? ORDER BY User.id LIMIT 500`;

type Pilot = Ban &
  Pick<Account, 'id' | 'externalId' | 'username' | 'companyId' | 'activeTitleId'> & {
    clanId: string | null;
  };

interface AccountRow {
  userId: number;
  pilotName: string;
  factionId: number;
  clanId: number;
  title: string;
}

/** The game decides a pilot's company, and a title of its own stays while they wear none of ours. */
export async function* comparePilots(game: Game, gameClans: GameClans): AsyncGenerator<Change[]> {
  const { db, clock } = game.ctx;
  const titleKeys = new Map(
    (await db.read.title.findMany()).map((one) => [one.id, gameKeyOf(one)]),
  );
  const bans = await game.rows<{ userId: number }>(
    `SELECT userId FROM server_bans WHERE typeId = ${GAME_BAN} AND ended = 0`,
  );
  const banned = new Set(bans.map(({ userId }) => userId));

  for (let lastId: string | undefined = ''; lastId !== undefined;) {
    const pilots: Pilot[] = prepared<Pilot>(db.sql, SELECT_PILOTS).all(lastId);
    const rows = await game.rows<AccountRow>(
      'SELECT userId, pilotName, factionId, clanId, title FROM player_accounts WHERE userId IN (?)',
      [[0, ...pilots.flatMap(({ externalId }) => toGameId(externalId) ?? [])]],
    );
    const rowsById = new Map(rows.map((row) => [String(row.userId), row]));

    yield pilots.flatMap((pilot) => {
      const row = rowsById.get(pilot.externalId ?? '');
      // After a restore, one who has no id here may still have a row, in any state.
      if (!row)
        return PILOT_TOPICS.filter((topic) => topic !== 'company').map((topic): Change => [
          topic,
          pilot.id,
        ]);
      const gameClan = gameClans.get(row.clanId);
      const title = titleKeys.get(pilot.activeTitleId ?? -1);
      const differs: Partial<Record<Topic, unknown>> = {
        name: row.pilotName !== fitText(pilot.username, WIDTHS.pilotName),
        company: row.factionId === NOMAD && pilot.companyId !== NOMAD,
        title: title && title !== row.title,
        // A clan that only the game has keeps its members. One that it lacks breaks their login.
        membership: pilot.clanId
          ? pilot.clanId !== gameClan?.localId
          : row.clanId && (!gameClan || gameClan.localId),
        ban: isBanned(pilot, clock.now()) !== banned.has(row.userId),
      };
      return PILOT_TOPICS.filter((topic) => differs[topic]).map((topic): Change => [
        topic,
        pilot.id,
      ]);
    });
    lastId = pilots.at(-1)?.id;
  }
}
