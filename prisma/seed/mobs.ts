import type { Transaction } from '../database';

export async function seedMobs(_tx: Transaction): Promise<void> {}
