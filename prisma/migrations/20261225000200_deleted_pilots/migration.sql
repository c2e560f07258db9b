-- CreateTable
CREATE TABLE "DeletedPilot" (
    "userId" TEXT NOT NULL PRIMARY KEY,
    "externalId" TEXT,
    "deletedAt" DATETIME NOT NULL
);

-- CreateIndex
CREATE INDEX "DeletedPilot_deletedAt_idx" ON "DeletedPilot"("deletedAt");

-- However an account is deleted, the game gets to know. Times are milliseconds since 1970.
CREATE TRIGGER "User_leaves_ids" AFTER DELETE ON "User"
BEGIN
    INSERT OR REPLACE INTO "DeletedPilot" ("userId", "externalId", "deletedAt")
    VALUES (OLD."id", OLD."externalId", CAST(round(unixepoch('subsec') * 1000) AS INTEGER));
END;
