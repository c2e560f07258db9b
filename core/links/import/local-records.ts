import { prepared, type SqliteConnection } from '#prisma/sqlite';
import type { Account } from '#core/identity/accounts/account';
import type { Ban } from '#core/identity/accounts/is-banned';
import type { NamedClan } from '#core/kernel/facts';

// An import looks up every pilot several times, which through Prisma would take minutes.

export type LocalPilot = Ban &
  Pick<
    Account,
    'id' | 'username' | 'role' | 'companyId' | 'email' | 'passwordHash' | 'loginKey' | 'discordId'
  > & { clanId: string | null };

const SELECT_PILOT = `
  SELECT User.id, username, User.role, companyId, email, passwordHash, loginKey, discordId,
    bannedAt, bannedUntil, clanId
  FROM User LEFT JOIN ClanMember ON userId = User.id WHERE externalId = ?`;

const SELECT_CLAN = `
  SELECT id, name, tag FROM ImportedItem JOIN Clan ON id = localId
  WHERE kind = 'clan' AND externalId = ?`;

export type LocalClan = NamedClan;

/** The account here of a pilot of the source. */
export function getLocalPilot(sql: SqliteConnection, externalId: string): LocalPilot | undefined {
  return prepared<LocalPilot>(sql, SELECT_PILOT).get(externalId);
}

/** The clan here that a clan of the source became. */
export function getLocalClan(sql: SqliteConnection, externalId: string): LocalClan | undefined {
  return prepared<LocalClan>(sql, SELECT_CLAN).get(externalId);
}

/** Many lookups are several times faster in one read transaction than each in its own. */
export function inOneRead<Result>(sql: SqliteConnection, read: () => Result): Result {
  return sql.transaction(read)();
}
