import type { Context } from '#core/context';

export async function remindOfEvents(_ctx: Context): Promise<void> {}
