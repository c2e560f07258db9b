import type { Transaction } from '../database';

export async function seedDailyRewards(_tx: Transaction): Promise<void> {}
