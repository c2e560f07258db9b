import type { Galaxy } from './galaxy';

export async function moderatePilots(_galaxy: Galaxy): Promise<void> {}
