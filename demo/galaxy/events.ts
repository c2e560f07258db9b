import type { Galaxy } from './galaxy';

export async function scheduleEvents(_galaxy: Galaxy): Promise<void> {}
