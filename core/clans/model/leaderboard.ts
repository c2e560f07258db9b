import * as z from 'zod';
import { clanNameplateSchema } from './clan';

const clanStandingSchema = clanNameplateSchema.extend({
  position: z.int(),
  memberCount: z.int(),
  rankPoints: z.int(),
});

export const clanBoardSchema = z.object({
  clans: z.array(clanStandingSchema),
  total: z.int(),
  own: clanStandingSchema.nullable(),
  rankedAt: z.iso.datetime().nullable(),
});

export type ClanStanding = z.infer<typeof clanStandingSchema>;
export type ClanBoard = z.infer<typeof clanBoardSchema>;
