DROP INDEX "User_on_board";
CREATE INDEX "User_on_board" ON "User"("id", "username", "bannedAt", "bannedUntil", "companyId");

DROP INDEX "ClanMember_on_board";
CREATE INDEX "ClanMember_on_board" ON "ClanMember"("userId", "clanId", "joinedAt");
