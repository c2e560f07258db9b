-- DropIndex
DROP INDEX "ClanMember_clanId_idx";

-- AlterTable
ALTER TABLE "ClanMember" ADD COLUMN "cap" INTEGER;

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

-- CreateIndex
CREATE INDEX "ClanNews_clanId_idx" ON "ClanNews"("clanId");

-- CreateIndex
CREATE INDEX "ClanLogEntry_clanId_idx" ON "ClanLogEntry"("clanId");

-- CreateIndex
CREATE INDEX "ClanLogEntry_requestId_idx" ON "ClanLogEntry"("requestId");

-- CreateIndex
CREATE INDEX "ClanMember_clanId_role_idx" ON "ClanMember"("clanId", "role");
