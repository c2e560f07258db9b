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

-- CreateIndex
CREATE UNIQUE INDEX "ItemTemplate_gameId_key" ON "ItemTemplate"("gameId");

-- CreateIndex
CREATE UNIQUE INDEX "MobTemplate_gameId_key" ON "MobTemplate"("gameId");
