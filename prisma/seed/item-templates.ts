import type { Transaction } from '../database';

export async function seedItemTemplates(_tx: Transaction): Promise<void> {}
