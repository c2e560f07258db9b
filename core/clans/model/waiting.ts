import * as z from 'zod';

/** How many requests the caller has to decide. Both are 0 for anyone but a clan admin. */
export const waitingSchema = z.object({ applications: z.int(), diplomacy: z.int() });

export type Waiting = z.infer<typeof waitingSchema>;
