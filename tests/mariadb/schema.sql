-- The emulator's tables as far as the import meets them: no keys, and columns that it must not read.
CREATE TABLE player_accounts (
  userId bigint,
  sessionId varchar(32) DEFAULT 'secret-session',
  username varchar(20),
  pilotName varchar(20),
  password varchar(255),
  email varchar(260),
  factionId int DEFAULT 1,
  clanId int DEFAULT 0,
  rankId int DEFAULT 1,
  shipId int DEFAULT 1,
  title varchar(128) DEFAULT 'title_5',
  data text,
  info text,
  destructions text,
  verification varchar(255) DEFAULT '{"hash":"secret-hash"}'
);
CREATE TABLE server_clans (
  id int, name varchar(50), tag varchar(4), description varchar(16000), leaderId bigint, date datetime
);
CREATE TABLE server_clan_diplomacy (
  id int, senderClanId int, toClanId int, diplomacyType tinyint, date datetime
);
CREATE TABLE server_clan_applications (
  id int, clanId int, userId bigint, text varchar(255), date datetime
);
CREATE TABLE server_bans (
  id int, userId bigint, reason text, typeId tinyint DEFAULT 1, ended tinyint DEFAULT 0, end_date datetime
);
CREATE TABLE log_player_kills (
  id int, killer_id bigint, target_id bigint, pushing tinyint DEFAULT 0, date_added timestamp NULL
);
