import type { Galaxy } from './galaxy';

export async function openSupportTickets(_galaxy: Galaxy): Promise<void> {}
