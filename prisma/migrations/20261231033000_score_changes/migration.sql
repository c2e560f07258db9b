DROP INDEX "CompetitionScore_competitionId_revision_idx";
ALTER TABLE "CompetitionScore" DROP COLUMN "revision";
ALTER TABLE "Competition" DROP COLUMN "revision";
CREATE INDEX "CompetitionScore_competitionId_idx" ON "CompetitionScore"("competitionId");

-- CreateTable
CREATE TABLE "ScoreChange" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "scoreId" INTEGER NOT NULL
);

CREATE TRIGGER "CompetitionScore_update_is_noted" AFTER UPDATE ON "CompetitionScore"
BEGIN INSERT INTO "ScoreChange" ("scoreId") VALUES (NEW."id"); END;
