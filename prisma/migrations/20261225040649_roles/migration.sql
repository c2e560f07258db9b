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
