import type { Transaction } from '../database';
import catalogue from './titles.json';

export async function seedTitles(tx: Transaction): Promise<void> {
  await tx.title.createMany({ data: catalogue.titles });
}
