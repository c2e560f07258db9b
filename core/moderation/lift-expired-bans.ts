import type { Context } from '#core/context';

export async function liftExpiredBans(_ctx: Context): Promise<void> {}
