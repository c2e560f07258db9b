-- CreateTable
CREATE TABLE "PendingGain" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "competitionId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "teamId" TEXT NOT NULL,
    "gain" BIGINT NOT NULL,
    "reachedAt" DATETIME NOT NULL,
    CONSTRAINT "PendingGain_competitionId_fkey" FOREIGN KEY ("competitionId") REFERENCES "Competition" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
