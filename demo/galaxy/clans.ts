import type { Galaxy } from './galaxy';

export async function foundClans(_galaxy: Galaxy): Promise<void> {}
