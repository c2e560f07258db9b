import * as z from 'zod';
import { TOTAL_KEYS, type TotalKey } from '#core/kernel/tables/totals';

const MAX_TEXT = '9,007,199,254,740,991';
const total = z.int(`Must be a whole number from 0 to ${MAX_TEXT}`).min(0, 'Must not be negative');

export const totalsSchema = z.object({
  ...(Object.fromEntries(TOTAL_KEYS.map((key) => [key, total])) as Record<TotalKey, z.ZodInt>),
  honor: z.int(`Must be a whole number from -${MAX_TEXT} to ${MAX_TEXT}`),
});

export type Totals = z.infer<typeof totalsSchema>;

/** Stored totals as plain numbers. A pilot whom the game never reported has all of them at 0. */
export function toTotals(stored: Record<TotalKey, bigint | number> | null): Totals {
  return Object.fromEntries(TOTAL_KEYS.map((key) => [key, Number(stored?.[key] ?? 0)])) as Totals;
}
