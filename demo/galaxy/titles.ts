import type { Galaxy } from './galaxy';

export async function awardTitles(_galaxy: Galaxy): Promise<void> {}
