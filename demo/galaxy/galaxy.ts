import pLimit from 'p-limit';
import type { Actor } from '#core/identity/accounts/access';
import type { Context, Write } from '#core/kernel/context';
import { inBatches, mapWithPauses } from '#core/kernel/model/pauses';
import type { LoopbackDiscord } from '../discord/start';
import type { Random } from '../random';
import type { DemoPilot, Population } from './pilots';

/** What each step that furnishes the demo has to work with. */
export interface Galaxy extends Population {
  ctx: Context;
  discord: LoopbackDiscord;
  random: Random;
  began: Date;
}

export function actorOf({ userId }: DemoPilot): Actor {
  return { userId, via: 'web' };
}

/** The context with its clock stopped at `time`, for things that happened before the demo began. */
export function backdated(ctx: Context, time: Date): Context {
  return { ...ctx, clock: { ...ctx.clock, now: () => time } };
}

const PILOTS_PER_WRITE = 10_000;

/** Writes a row for each of many pilots. One batch is made while the one before it is written. */
export async function writeForAll<Pilot, Row>(
  { db }: Context,
  pilots: Pilot[],
  toRow: (pilot: Pilot) => Row,
  write: (tx: Write['tx'], rows: Row[]) => Promise<unknown>,
): Promise<void> {
  await pLimit(2).map(inBatches(pilots, PILOTS_PER_WRITE), async (batch) => {
    const rows = await mapWithPauses(batch, toRow);
    await db.write((tx) => write(tx, rows));
  });
}
