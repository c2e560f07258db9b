import type { Galaxy } from './galaxy';

export async function mapRoles(_galaxy: Galaxy): Promise<void> {}
