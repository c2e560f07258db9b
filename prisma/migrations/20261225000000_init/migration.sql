-- CreateTable
CREATE TABLE "User" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "username" TEXT NOT NULL,
    "usernameKey" TEXT NOT NULL,
    "email" TEXT,
    "emailKey" TEXT,
    "passwordHash" TEXT,
    "role" TEXT NOT NULL DEFAULT 'user',
    "companyId" INTEGER NOT NULL DEFAULT 0,
    "externalId" TEXT,
    "loginKey" TEXT,
    "discordId" TEXT,
    "discordUsername" TEXT,
    "discordSignIn" BOOLEAN NOT NULL DEFAULT false,
    "clanMessages" BOOLEAN NOT NULL DEFAULT true,
    "admitted" BOOLEAN NOT NULL DEFAULT false,
    "bannedAt" DATETIME,
    "bannedUntil" DATETIME,
    "banReason" TEXT,
    "activeTitleId" INTEGER,
    "createdAt" DATETIME NOT NULL,
    "changedAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "Session" (
    "tokenHash" TEXT NOT NULL PRIMARY KEY,
    "userId" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL,
    "renewedAt" DATETIME NOT NULL,
    CONSTRAINT "Session_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "VerificationCode" (
    "userId" TEXT NOT NULL,
    "discordId" TEXT NOT NULL,
    "discordUsername" TEXT NOT NULL,
    "codeHash" TEXT NOT NULL,
    "expiresAt" DATETIME NOT NULL,

    PRIMARY KEY ("userId", "discordId"),
    CONSTRAINT "VerificationCode_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "VerificationLink" (
    "discordId" TEXT NOT NULL PRIMARY KEY,
    "discordUsername" TEXT NOT NULL,
    "tokenHash" TEXT NOT NULL,
    "expiresAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "Clan" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "nameKey" TEXT NOT NULL,
    "tag" TEXT NOT NULL,
    "tagKey" TEXT NOT NULL,
    "description" TEXT NOT NULL,
    "recruiting" BOOLEAN NOT NULL DEFAULT true,
    "createdAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "ClanMember" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "userId" TEXT NOT NULL,
    "clanId" TEXT NOT NULL,
    "role" TEXT NOT NULL,
    "joinedAt" DATETIME NOT NULL,
    "cap" INTEGER,
    CONSTRAINT "ClanMember_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "ClanMember_clanId_fkey" FOREIGN KEY ("clanId") REFERENCES "Clan" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ClanApplication" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "clanId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "message" TEXT NOT NULL,
    "status" TEXT NOT NULL DEFAULT 'pending',
    "createdAt" DATETIME NOT NULL,
    "decidedAt" DATETIME,
    CONSTRAINT "ClanApplication_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "ClanApplication_clanId_fkey" FOREIGN KEY ("clanId") REFERENCES "Clan" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ClanDiplomacy" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "fromClanId" TEXT NOT NULL,
    "toClanId" TEXT NOT NULL,
    "pairKey" TEXT NOT NULL,
    "type" TEXT NOT NULL,
    "status" TEXT NOT NULL DEFAULT 'pending',
    "reason" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL,
    "updatedAt" DATETIME NOT NULL,
    CONSTRAINT "ClanDiplomacy_fromClanId_fkey" FOREIGN KEY ("fromClanId") REFERENCES "Clan" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "ClanDiplomacy_toClanId_fkey" FOREIGN KEY ("toClanId") REFERENCES "Clan" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ClanNews" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "clanId" TEXT NOT NULL,
    "authorId" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "content" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL,
    CONSTRAINT "ClanNews_clanId_fkey" FOREIGN KEY ("clanId") REFERENCES "Clan" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ClanLogEntry" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "clanId" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL,
    "event" TEXT NOT NULL,
    "actorId" TEXT,
    "pilotId" TEXT,
    "requestId" TEXT,
    "clanName" TEXT,
    "diplomacyType" TEXT,
    CONSTRAINT "ClanLogEntry_clanId_fkey" FOREIGN KEY ("clanId") REFERENCES "Clan" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ItemTemplate" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "gameId" INTEGER NOT NULL,
    "name" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "MobTemplate" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "gameId" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "experience" INTEGER NOT NULL DEFAULT 0,
    "honor" INTEGER NOT NULL DEFAULT 0,
    "credits" INTEGER NOT NULL DEFAULT 0,
    "uridium" INTEGER NOT NULL DEFAULT 0,
    "rewardsSet" BOOLEAN NOT NULL
);

-- CreateTable
CREATE TABLE "GameEvent" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "title" TEXT NOT NULL,
    "description" TEXT NOT NULL,
    "startsAt" DATETIME NOT NULL,
    "endsAt" DATETIME NOT NULL,
    "rewardMultiplier" REAL NOT NULL,
    "questIds" TEXT NOT NULL,
    "startAnnounced" BOOLEAN NOT NULL DEFAULT false
);

-- CreateTable
CREATE TABLE "ContentVersion" (
    "version" TEXT NOT NULL PRIMARY KEY,
    "manifest" TEXT NOT NULL,
    "servedAt" DATETIME NOT NULL,
    "loadedAt" DATETIME
);

-- CreateTable
CREATE TABLE "DailyReward" (
    "day" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "name" TEXT NOT NULL,
    "itemKey" TEXT NOT NULL,
    "quantity" INTEGER NOT NULL
);

-- CreateTable
CREATE TABLE "DailyClaim" (
    "userId" TEXT NOT NULL,
    "date" DATETIME NOT NULL,
    "cycleStart" DATETIME NOT NULL,

    PRIMARY KEY ("userId", "date"),
    CONSTRAINT "DailyClaim_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "PilotTotals" (
    "userId" TEXT NOT NULL PRIMARY KEY,
    "experience" BIGINT NOT NULL DEFAULT 0,
    "honor" BIGINT NOT NULL DEFAULT 0,
    "credits" BIGINT NOT NULL DEFAULT 0,
    "uridium" BIGINT NOT NULL DEFAULT 0,
    "pvpKills" BIGINT NOT NULL DEFAULT 0,
    "pveKills" BIGINT NOT NULL DEFAULT 0,
    "galaxyGatesCompleted" BIGINT NOT NULL DEFAULT 0,
    "questsCompleted" BIGINT NOT NULL DEFAULT 0,
    "shipType" BIGINT NOT NULL DEFAULT 0,
    "friendlyKills" BIGINT NOT NULL DEFAULT 0,
    "enemyDeaths" BIGINT NOT NULL DEFAULT 0,
    "radiationDeaths" BIGINT NOT NULL DEFAULT 0,
    "phoenixKills" BIGINT NOT NULL DEFAULT 0,
    "reportedAt" DATETIME NOT NULL,
    "changedAt" DATETIME NOT NULL,
    CONSTRAINT "PilotTotals_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "PlayTicket" (
    "tokenHash" TEXT NOT NULL PRIMARY KEY,
    "userId" TEXT NOT NULL,
    "expiresAt" DATETIME NOT NULL,
    CONSTRAINT "PlayTicket_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Delivery" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "userId" TEXT NOT NULL,
    "itemKey" TEXT NOT NULL,
    "amount" INTEGER NOT NULL,
    "createdAt" DATETIME NOT NULL,
    CONSTRAINT "Delivery_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Season" (
    "number" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "endedAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "SeasonResult" (
    "season" INTEGER NOT NULL,
    "board" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "userId" TEXT NOT NULL,
    "username" TEXT NOT NULL,
    "clanTag" TEXT,
    "companyId" INTEGER NOT NULL,
    "rank" INTEGER NOT NULL,
    "total" BIGINT NOT NULL,

    PRIMARY KEY ("season", "board", "position")
);

-- CreateTable
CREATE TABLE "PilotDay" (
    "userId" TEXT NOT NULL,
    "day" DATETIME NOT NULL,
    "position" INTEGER NOT NULL,
    "rank" INTEGER NOT NULL,
    "rankPoints" BIGINT NOT NULL,
    "peakRank" INTEGER NOT NULL DEFAULT 1,
    "bestPosition" INTEGER NOT NULL,
    "experience" BIGINT NOT NULL DEFAULT 0,
    "honor" BIGINT NOT NULL DEFAULT 0,
    "pvpKills" BIGINT NOT NULL DEFAULT 0,
    "pveKills" BIGINT NOT NULL DEFAULT 0,
    "galaxyGatesCompleted" BIGINT NOT NULL DEFAULT 0,
    "questsCompleted" BIGINT NOT NULL DEFAULT 0,
    "shipType" BIGINT NOT NULL DEFAULT 0,
    "friendlyKills" BIGINT NOT NULL DEFAULT 0,
    "enemyDeaths" BIGINT NOT NULL DEFAULT 0,
    "radiationDeaths" BIGINT NOT NULL DEFAULT 0,
    "phoenixKills" BIGINT NOT NULL DEFAULT 0,

    PRIMARY KEY ("userId", "day"),
    CONSTRAINT "PilotDay_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ImportedItem" (
    "kind" TEXT NOT NULL,
    "externalId" TEXT NOT NULL,
    "localId" TEXT,

    PRIMARY KEY ("kind", "externalId")
);

-- CreateTable
CREATE TABLE "NewsItem" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "position" INTEGER NOT NULL,
    "title" TEXT NOT NULL,
    "subtitle" TEXT NOT NULL,
    "image" TEXT NOT NULL,
    "description" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "Quest" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "title" TEXT NOT NULL,
    "content" TEXT NOT NULL,
    "version" INTEGER NOT NULL DEFAULT 1,
    "createdAt" DATETIME NOT NULL,
    "updatedAt" DATETIME NOT NULL,
    "deletedAt" DATETIME
);

-- CreateTable
CREATE TABLE "RankingSnapshot" (
    "sequence" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "id" TEXT NOT NULL,
    "takenAt" DATETIME NOT NULL,
    "pilotCount" INTEGER NOT NULL
);

-- CreateTable
CREATE TABLE "RankingPost" (
    "hour" DATETIME NOT NULL PRIMARY KEY,
    "channelId" TEXT NOT NULL,
    "messageId" TEXT
);

-- CreateTable
CREATE TABLE "PasswordReset" (
    "tokenHash" TEXT NOT NULL PRIMARY KEY,
    "userId" TEXT NOT NULL,
    "expiresAt" DATETIME NOT NULL,
    CONSTRAINT "PasswordReset_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "RoleMapping" (
    "slot" TEXT NOT NULL PRIMARY KEY,
    "roleId" TEXT
);

-- CreateTable
CREATE TABLE "MemberRoles" (
    "discordId" TEXT NOT NULL PRIMARY KEY,
    "roleIds" TEXT NOT NULL,
    "presence" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "RoleFault" (
    "roleId" TEXT NOT NULL PRIMARY KEY,
    "obstacle" TEXT NOT NULL,
    "since" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "SupportTicket" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "authorId" TEXT,
    "claimedUserId" TEXT NOT NULL,
    "requestType" TEXT NOT NULL,
    "email" TEXT NOT NULL,
    "message" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL,
    "reply" TEXT,
    "repliedAt" DATETIME,
    CONSTRAINT "SupportTicket_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "OutboxMessage" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "kind" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "payload" TEXT NOT NULL,
    "dedupeKey" TEXT,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "createdAt" DATETIME NOT NULL,
    "nextAttemptAt" DATETIME NOT NULL,
    "expiresAt" DATETIME NOT NULL,
    "parkedAt" DATETIME,
    "lastError" TEXT
);

-- CreateTable
CREATE TABLE "AppliedSeed" (
    "name" TEXT NOT NULL PRIMARY KEY
);

-- CreateTable
CREATE TABLE "AuditEntry" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "createdAt" DATETIME NOT NULL,
    "actorId" TEXT,
    "actorName" TEXT NOT NULL,
    "via" TEXT NOT NULL,
    "action" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "before" TEXT,
    "after" TEXT
);

-- CreateTable
CREATE TABLE "Title" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "name" TEXT NOT NULL,
    "description" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "PilotTitle" (
    "userId" TEXT NOT NULL,
    "titleId" INTEGER NOT NULL,

    PRIMARY KEY ("userId", "titleId"),
    CONSTRAINT "PilotTitle_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "PilotTitle_titleId_fkey" FOREIGN KEY ("titleId") REFERENCES "Title" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateIndex
CREATE UNIQUE INDEX "User_usernameKey_key" ON "User"("usernameKey");

-- CreateIndex
CREATE UNIQUE INDEX "User_externalId_key" ON "User"("externalId");

-- CreateIndex
CREATE UNIQUE INDEX "User_discordId_key" ON "User"("discordId");

-- CreateIndex
CREATE INDEX "User_emailKey_idx" ON "User"("emailKey");

-- CreateIndex
CREATE INDEX "User_loginKey_idx" ON "User"("loginKey");

-- CreateIndex
CREATE INDEX "User_role_idx" ON "User"("role");

-- CreateIndex
CREATE INDEX "User_changedAt_idx" ON "User"("changedAt");

-- CreateIndex
CREATE INDEX "User_bannedAt_idx" ON "User"("bannedAt");

-- CreateIndex
CREATE INDEX "User_bannedUntil_idx" ON "User"("bannedUntil");

-- CreateIndex
CREATE INDEX "User_on_board" ON "User"("id", "username", "bannedAt", "bannedUntil");

-- CreateIndex
CREATE INDEX "Session_userId_idx" ON "Session"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "VerificationLink_tokenHash_key" ON "VerificationLink"("tokenHash");

-- CreateIndex
CREATE UNIQUE INDEX "Clan_nameKey_key" ON "Clan"("nameKey");

-- CreateIndex
CREATE UNIQUE INDEX "Clan_tagKey_key" ON "Clan"("tagKey");

-- CreateIndex
CREATE INDEX "Clan_on_board" ON "Clan"("id", "tag");

-- CreateIndex
CREATE UNIQUE INDEX "ClanMember_userId_key" ON "ClanMember"("userId");

-- CreateIndex
CREATE INDEX "ClanMember_clanId_role_idx" ON "ClanMember"("clanId", "role");

-- CreateIndex
CREATE INDEX "ClanMember_on_board" ON "ClanMember"("userId", "clanId");

-- CreateIndex
CREATE INDEX "ClanApplication_clanId_idx" ON "ClanApplication"("clanId");

-- CreateIndex
CREATE UNIQUE INDEX "ClanApplication_userId_clanId_key" ON "ClanApplication"("userId", "clanId");

-- CreateIndex
CREATE UNIQUE INDEX "ClanDiplomacy_pairKey_key" ON "ClanDiplomacy"("pairKey");

-- CreateIndex
CREATE INDEX "ClanDiplomacy_fromClanId_idx" ON "ClanDiplomacy"("fromClanId");

-- CreateIndex
CREATE INDEX "ClanDiplomacy_toClanId_idx" ON "ClanDiplomacy"("toClanId");

-- CreateIndex
CREATE INDEX "ClanNews_clanId_idx" ON "ClanNews"("clanId");

-- CreateIndex
CREATE INDEX "ClanLogEntry_clanId_idx" ON "ClanLogEntry"("clanId");

-- CreateIndex
CREATE INDEX "ClanLogEntry_requestId_idx" ON "ClanLogEntry"("requestId");

-- CreateIndex
CREATE UNIQUE INDEX "ItemTemplate_gameId_key" ON "ItemTemplate"("gameId");

-- CreateIndex
CREATE UNIQUE INDEX "MobTemplate_gameId_key" ON "MobTemplate"("gameId");

-- CreateIndex
CREATE INDEX "PlayTicket_userId_idx" ON "PlayTicket"("userId");

-- CreateIndex
CREATE INDEX "Delivery_userId_idx" ON "Delivery"("userId");

-- CreateIndex
CREATE INDEX "Delivery_createdAt_idx" ON "Delivery"("createdAt");

-- CreateIndex
CREATE INDEX "SeasonResult_userId_idx" ON "SeasonResult"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "RankingSnapshot_id_key" ON "RankingSnapshot"("id");

-- CreateIndex
CREATE INDEX "PasswordReset_userId_idx" ON "PasswordReset"("userId");

-- CreateIndex
CREATE INDEX "SupportTicket_authorId_idx" ON "SupportTicket"("authorId");

-- CreateIndex
CREATE INDEX "SupportTicket_repliedAt_createdAt_idx" ON "SupportTicket"("repliedAt", "createdAt");

-- CreateIndex
CREATE UNIQUE INDEX "OutboxMessage_dedupeKey_key" ON "OutboxMessage"("dedupeKey");

-- CreateIndex
CREATE INDEX "OutboxMessage_kind_parkedAt_nextAttemptAt_idx" ON "OutboxMessage"("kind", "parkedAt", "nextAttemptAt");
