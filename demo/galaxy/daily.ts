import type { Galaxy } from './galaxy';

export async function claimDailyBonuses(_galaxy: Galaxy): Promise<void> {}
