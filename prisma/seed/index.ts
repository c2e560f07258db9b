import type { Database, Transaction } from '../database';
import { seedDailyRewards } from './daily-rewards';
import { seedItemTemplates } from './item-templates';
import { seedMobs } from './mobs';
import { seedNews } from './news';
import { seedTitles } from './titles';

/** Each runs once per database, so new default content needs an entry with a new name. */
const SEEDS: Record<string, (tx: Transaction) => Promise<void>> = {
  titles: seedTitles,
  'daily-rewards': seedDailyRewards,
  news: seedNews,
  mobs: seedMobs,
  'item-templates': seedItemTemplates,
};

export async function seed(db: Database): Promise<void> {
  const applied = new Set((await db.read.appliedSeed.findMany()).map(({ name }) => name));
  for (const [name, plant] of Object.entries(SEEDS)) {
    if (applied.has(name)) continue;
    await db.write(async (tx) => {
      await tx.appliedSeed.create({ data: { name } });
      await plant(tx);
    });
  }
}
