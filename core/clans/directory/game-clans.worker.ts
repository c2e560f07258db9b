import { prepared, withSqlite, type SqliteConnection } from '#prisma/sqlite';
import type { GameClans } from '#core/clans/model/game';
import { isBanned, type Ban } from '#core/identity/accounts/is-banned';
import { roleInForce } from './admins';

type Clan = GameClans['clans'][number];
type MemberRow = Omit<Clan['members'][number], 'banned'> & Ban & { clanId: string };

const CLANS = 'SELECT id AS _id, name, tag, description FROM Clan ORDER BY nameKey';
const MEMBERS = `
  SELECT clanId, userId, externalId, username, ClanMember.role, bannedAt, bannedUntil
  FROM ClanMember JOIN User ON User.id = userId ORDER BY ClanMember.rowid`;
const DIPLOMACY = `
  SELECT id AS _id, fromClanId, toClanId, type
  FROM ClanDiplomacy WHERE status = 'accepted' ORDER BY rowid`;

function readClans(connection: SqliteConnection, now: Date): GameClans {
  const clans = new Map<string, Clan>();
  for (const clan of prepared<Omit<Clan, 'members'>>(connection, CLANS).iterate()) {
    clans.set(clan._id, { ...clan, members: [] });
  }
  const members = prepared<MemberRow>(connection, MEMBERS);
  for (const { clanId, userId, externalId, username, role, ...user } of members.iterate()) {
    const inForce = { role: roleInForce({ role, user }, now), banned: isBanned(user, now) };
    clans.get(clanId)?.members.push({ userId, externalId, username, ...inForce });
  }
  return {
    clans: [...clans.values()],
    diplomacy: prepared<GameClans['diplomacy'][number]>(connection, DIPLOMACY).all(),
  };
}

export default function readClansAsJson({
  databaseFile,
  now,
}: {
  databaseFile: string;
  now: Date;
}): Buffer {
  // One transaction, so that the three queries see the same moment.
  const clans = withSqlite(databaseFile, { readonly: true }, (connection) =>
    connection.transaction(readClans)(connection, now),
  );
  return Buffer.from(JSON.stringify(clans));
}
