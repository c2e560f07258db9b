import type { Transaction } from '#prisma/database';

export async function queueRoleReview(_tx: Transaction, _now: Date): Promise<void> {}
