import type { Context } from '#core/context';
import type { LoopbackDiscord } from '../discord/start';
import { Random } from '../random';
import type { Galaxy } from './galaxy';
import { takePastRankings } from './past-rankings';
import { createPilots } from './pilots';

const SEED = 20_061_211;

const STEPS: ((galaxy: Galaxy) => Promise<void>)[] = [takePastRankings];

/** Fills an empty database, so that every page has something to show. */
export async function populateGalaxy(
  ctx: Context,
  discord: LoopbackDiscord,
  pilotCount: number,
): Promise<Galaxy> {
  const random = new Random(SEED);
  const galaxy = {
    ctx,
    discord,
    random,
    ...(await createPilots(ctx, discord, random, pilotCount)),
  };
  for (const step of STEPS) await step(galaxy);
  return galaxy;
}
