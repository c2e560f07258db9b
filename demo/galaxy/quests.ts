import type { Galaxy } from './galaxy';

export async function writeQuests(_galaxy: Galaxy): Promise<void> {}
