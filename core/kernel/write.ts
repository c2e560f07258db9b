import type { Context, Reaction, Write } from './context';
import type { Fact, FactOf, Origin } from './facts';
import { inEnglish } from './in-locale';

/** A reaction to some kinds of fact. It gets all of a transaction's at once, in their order. */
export function on<Kind extends Fact['kind']>(
  kinds: readonly Kind[],
  react: (write: Write, facts: FactOf<NoInfer<Kind>>[]) => Promise<unknown>,
): Reaction {
  const wanted = new Set<Fact['kind']>(kinds);
  return async (write, facts) => {
    const matching = facts.filter((fact): fact is FactOf<Kind> => wanted.has(fact.kind));
    if (matching.length > 0) await react(write, matching);
  };
}

/**
 * A transaction in which `work` states what happened, and the reactions then write their part. It
 * speaks English, so that no reader's language gets into what is stored.
 */
export function writeFrom<Result>(
  ctx: Context,
  origin: Origin,
  work: (write: Write) => Promise<Result>,
): Promise<Result> {
  return inEnglish(() =>
    ctx.db.write(async (tx) => {
      const facts: Fact[] = [];
      const emit = (fact: Fact): void => void facts.push(fact);
      const write: Write = { ctx, tx, now: ctx.clock.now(), origin, emit };
      const result = await work(write);
      // What a reaction writes can be news too.
      while (facts.length > 0) {
        const batch = facts.splice(0);
        for (const react of ctx.reactions) await react(write, batch);
      }
      return result;
    }),
  );
}

/** Few enough small rows that other writes hardly notice waiting for them. */
export const ROWS_PER_BATCH = 500;

/** Takes at most `limit` rows, and says how many it found. */
export type BatchWork = (write: Write, limit: number) => Promise<{ count: number }>;

/** For work that can meet a row of every pilot. Other writes get in between its transactions. */
export async function writeInBatches(ctx: Context, origin: Origin, work: BatchWork): Promise<void> {
  const writeBatch = (write: Write): ReturnType<BatchWork> => work(write, ROWS_PER_BATCH);
  while ((await writeFrom(ctx, origin, writeBatch)).count === ROWS_PER_BATCH);
}
