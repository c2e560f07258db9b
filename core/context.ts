import type { Database } from '#prisma/database';
import { createThrottles, type Throttles } from './accounts/throttles';
import type { Clock } from './clock';
import type { Logger } from './log';
import { foldName } from './model/text';
import { SnapshotStore } from './ranking/snapshot-store';
import type { Guild } from './roles/guild';
import type { Settings } from './settings/settings';
import type { BotState } from './site/model/schemas';

/** What this process knows about the programs that it talks to. */
export interface Connections {
  bot: BotState;
  /** False when Discord shows the bot only direct messages and those that mention it. */
  botReadsChannels: boolean;
  /** Set while there is a bot with a server. */
  guild?: Guild;
  gameSeenAt: Date | null;
}

/** Everything that a use case depends on. */
export interface Context {
  readonly db: Database;
  readonly clock: Clock;
  readonly settings: Settings;
  readonly log: Logger;
  readonly snapshots: SnapshotStore;
  readonly throttles: Throttles;
  readonly connections: Connections;
}

export function createContext(parts: Pick<Context, 'db' | 'clock' | 'settings' | 'log'>): Context {
  // SQLite's own `lower` knows A to Z only.
  parts.db.sql.function('fold_name', foldName);
  return {
    ...parts,
    snapshots: new SnapshotStore(parts.db, parts.settings.dataDir),
    throttles: createThrottles(parts.clock),
    connections: { bot: 'off', botReadsChannels: false, gameSeenAt: null },
  };
}

export async function closeContext({ db, snapshots }: Context): Promise<void> {
  await snapshots.close();
  await db.close();
}
