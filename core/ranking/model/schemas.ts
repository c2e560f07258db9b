import * as z from 'zod';
import { pagingSchema } from '#core/model/paging';
import { referenceSchema } from '#core/model/text';
import { BOARD_KEYS } from '#core/tables/boards';

/** Names the snapshot that a board page came from. Send it back as `?snapshot=` to stay on it. */
export const SNAPSHOT_HEADER = 'x-ranking-snapshot';

/** Stands in for a pilot who was banned or deleted since the snapshot was taken. */
export const REMOVED_PILOT = 'Removed pilot';

export const boardSchema = z.enum(BOARD_KEYS, `Board must be one of ${BOARD_KEYS.join(', ')}`);

export const boardQuerySchema = pagingSchema.extend({
  snapshot: referenceSchema('Snapshot').optional(),
});

export type BoardQuery = z.infer<typeof boardQuerySchema>;

const rankedPilotSchema = z.object({
  position: z.number(),
  userId: z.string(),
  username: z.string(),
  clanTag: z.string().nullable(),
  companyId: z.number(),
  rank: z.number(),
});

export const boardRowSchema = rankedPilotSchema.extend({ total: z.number() });

export type BoardRow = z.infer<typeof boardRowSchema>;

const hallOfFameEntrySchema = rankedPilotSchema.extend({ rankPoints: z.number() });

export type HallOfFameEntry = z.infer<typeof hallOfFameEntrySchema>;

export const hallOfFameSchema = z.object({
  users: z.array(hallOfFameEntrySchema),
  user: hallOfFameEntrySchema.nullable(),
});

export type HallOfFame = z.infer<typeof hallOfFameSchema>;

const calculatorRowSchema = z.object({
  name: z.string(),
  total: z.number(),
  operation: z.enum(['*', '/']),
  constant: z.number(),
  negative: z.boolean(),
  points: z.number(),
});

export type CalculatorRow = z.infer<typeof calculatorRowSchema>;

const unrankedSchema = z.object({
  reason: z.enum(['admin', 'banned', 'unverified', 'no-company', 'awaiting-ranking']),
  message: z.string(),
});

export type Unranked = z.infer<typeof unrankedSchema>;

export const rankInfoSchema = z.object({
  rank: z.number(),
  rankPoints: z.number(),
  rankPointsCalculator: z.array(calculatorRowSchema),
  nextRank: z.number().nullable(),
  nextRankPoints: z.number().nullable(),
  position: z.number().nullable().describe('On the points board'),
  unranked: unrankedSchema.nullable().describe('Why the pilot has no position'),
  rankedAt: z.iso.datetime().nullable(),
  nextRankingAt: z.iso.datetime(),
});

export type RankInfo = z.infer<typeof rankInfoSchema>;

export const rankingRunSchema = z.object({
  snapshot: z.string(),
  takenAt: z.iso.datetime(),
  pilotCount: z.number(),
});

export type RankingRun = z.infer<typeof rankingRunSchema>;
