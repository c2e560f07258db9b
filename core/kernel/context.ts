import type { Database, Transaction } from '#prisma/database';
import type { Clock } from './clock';
import type { Fact, Origin } from './facts';
import type { Finding } from './finding';
import type { Guild } from './guild';
import type { Logger } from './log';
import type { BotState } from './model/bot-state';
import type { Settings } from './settings';
import { createThrottles, type Throttles } from './throttles';

/** What this process knows about the programs that it talks to. */
interface Connections {
  bot: BotState;
  /** Set while `bot` is `connecting`. */
  botConnectingSince?: Date;
  /** Why `bot` is `failed`. Anyone may read it. */
  botFault: string | null;
  /** False when Discord shows the bot only direct messages and those that mention it. */
  botReadsChannels: boolean;
  /** Set while there is a bot with a server. */
  guild?: Guild;
  /** Set while there is a bot: doctor's checks of Discord. */
  checkBot?: () => Promise<Finding[]>;
  gameSeenAt: Date | null;
  /** Since when the game has had the chance to call. */
  readonly startedAt: Date;
}

/** A transaction under way. */
export interface Write {
  ctx: Context;
  tx: Transaction;
  now: Date;
  origin: Origin;
  /** Set when one of the staff acts as such. */
  staffName?: string;
  emit: (fact: Fact) => void;
}

/** Runs in the transaction that caused the facts, and only writes rows. */
export type Reaction = (write: Write, facts: readonly Fact[]) => Promise<void>;

/** What a context is made from. */
export interface ContextParts {
  readonly db: Database;
  readonly clock: Clock;
  readonly settings: Settings;
  readonly log: Logger;
  readonly reactions: readonly Reaction[];
}

type State = object & { close?(): Promise<unknown> };

/** Everything that a use case depends on. */
export interface Context extends ContextParts {
  readonly throttles: Throttles;
  readonly connections: Connections;
  readonly states: Map<unknown, State>;
}

export function createContext(parts: ContextParts): Context {
  return {
    ...parts,
    throttles: createThrottles(parts.clock, parts.settings),
    connections: {
      bot: 'off',
      botFault: null,
      botReadsChannels: false,
      gameSeenAt: null,
      startedAt: parts.clock.now(),
    },
    states: new Map(),
  };
}

/** What an area keeps in memory. It is made on first use, and closed with the context. */
export function perContext<Own extends State>(
  create: (ctx: Context) => Own,
): (ctx: Context) => Own {
  return (ctx) => {
    if (!ctx.states.has(create)) ctx.states.set(create, create(ctx));
    return ctx.states.get(create) as Own;
  };
}

export async function closeContext({ db, states }: Context): Promise<void> {
  for (const state of states.values()) await state.close?.();
  await db.close();
}
