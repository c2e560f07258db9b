-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_PilotDay" (
    "userId" TEXT NOT NULL,
    "day" DATETIME NOT NULL,
    "position" INTEGER NOT NULL,
    "rank" INTEGER NOT NULL,
    "peakRank" INTEGER NOT NULL DEFAULT 1,
    "rankPoints" BIGINT NOT NULL,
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
INSERT INTO "new_PilotDay" ("day", "experience", "galaxyGatesCompleted", "honor", "position", "pveKills", "pvpKills", "rank", "rankPoints", "userId") SELECT "day", "experience", "galaxyGatesCompleted", "honor", "position", "pveKills", "pvpKills", "rank", "rankPoints", "userId" FROM "PilotDay";
DROP TABLE "PilotDay";
ALTER TABLE "new_PilotDay" RENAME TO "PilotDay";
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;
