-- CreateTable
CREATE TABLE "ImportedItem" (
    "kind" TEXT NOT NULL,
    "externalId" TEXT NOT NULL,
    "localId" TEXT,

    PRIMARY KEY ("kind", "externalId")
);
