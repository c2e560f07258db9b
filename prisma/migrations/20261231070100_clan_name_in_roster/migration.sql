DROP TRIGGER "Clan_tag_outdates_roster";
CREATE TRIGGER "Clan_rename_outdates_roster" AFTER UPDATE OF "name", "tag" ON "Clan"
BEGIN UPDATE "RosterVersion" SET "number" = "number" + 1; END;
