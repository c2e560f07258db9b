-- The clan rules that a unique index cannot state. The use cases check each of them first, to give
-- a clear refusal; these triggers hold against every other writer.

CREATE TRIGGER "ClanMember_needs_admin" BEFORE INSERT ON "ClanMember"
WHEN NEW."role" <> 'admin'
    AND NOT EXISTS (SELECT 1 FROM "ClanMember" WHERE "clanId" = NEW."clanId" AND "role" = 'admin')
BEGIN
    SELECT RAISE(ABORT, 'The first member of a clan must be an admin');
END;

CREATE TRIGGER "ClanMember_within_cap" BEFORE INSERT ON "ClanMember"
WHEN NEW."cap" IS NOT NULL
    AND (SELECT count(*) FROM "ClanMember" WHERE "clanId" = NEW."clanId") >= NEW."cap"
BEGIN
    SELECT RAISE(ABORT, 'The clan is full');
END;

CREATE TRIGGER "ClanMember_stays_in_clan" BEFORE UPDATE OF "clanId" ON "ClanMember"
WHEN NEW."clanId" <> OLD."clanId"
BEGIN
    SELECT RAISE(ABORT, 'A member changes clan by leaving and joining');
END;

CREATE TRIGGER "ClanMember_keeps_admin" AFTER UPDATE OF "role" ON "ClanMember"
WHEN NOT EXISTS (SELECT 1 FROM "ClanMember" WHERE "clanId" = NEW."clanId" AND "role" = 'admin')
BEGIN
    SELECT RAISE(ABORT, 'The last admin of a clan cannot be demoted');
END;

CREATE TRIGGER "ClanMember_last_admin_takes_clan" AFTER DELETE ON "ClanMember"
WHEN OLD."role" = 'admin'
    AND NOT EXISTS (SELECT 1 FROM "ClanMember" WHERE "clanId" = OLD."clanId" AND "role" = 'admin')
BEGIN
    DELETE FROM "Clan" WHERE "id" = OLD."clanId";
END;

CREATE TRIGGER "ClanDiplomacy_true_pair" BEFORE INSERT ON "ClanDiplomacy"
WHEN NEW."fromClanId" = NEW."toClanId"
    OR NEW."pairKey" <> min(NEW."fromClanId", NEW."toClanId") || ':' || max(NEW."fromClanId", NEW."toClanId")
BEGIN
    SELECT RAISE(ABORT, 'A relation needs two clans, and their sorted ids as its pairKey');
END;

CREATE TRIGGER "ClanDiplomacy_keeps_pair" BEFORE UPDATE OF "fromClanId", "toClanId", "pairKey" ON "ClanDiplomacy"
BEGIN
    SELECT RAISE(ABORT, 'The clans of a relation cannot change');
END;
