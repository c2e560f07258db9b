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

-- CreateIndex
CREATE INDEX "SeasonResult_userId_idx" ON "SeasonResult"("userId");
