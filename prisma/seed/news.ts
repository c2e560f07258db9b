import type { Transaction } from '../database';

export async function seedNews(_tx: Transaction): Promise<void> {}
