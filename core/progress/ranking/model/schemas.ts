import * as z from 'zod';
import { companyIdSchema } from '#core/kernel/model/account-fields';
import { atMost, required } from '#core/kernel/model/field-rules';
import { msg, phrase } from '#core/kernel/model/message';
import { pagingSchema } from '#core/kernel/model/paging';
import { lookUpSchema, referenceSchema } from '#core/kernel/model/text';
import { BOARD_KEYS, type Board } from '#core/kernel/tables/boards';
import { PERIOD_KEYS, type Period } from './periods';

/** Names the snapshot that a board page came from. Send it back as `?snapshot=` to stay on it. */
export const SNAPSHOT_HEADER = 'x-ranking-snapshot';

/** Is `true` when a search of a board has found more pilots than it answers. */
export const MORE_MATCHES_HEADER = 'x-more-matches';

export const boardSchema = z.enum(BOARD_KEYS, `Board must be one of ${BOARD_KEYS.join(', ')}`);

export const periodSchema = z.enum(PERIOD_KEYS, `Period must be one of ${PERIOD_KEYS.join(', ')}`);
export const MAX_MATCHES = 20;
export const MAX_SEARCH_LENGTH = 100;

export const MORE_MATCHES_NOTE = msg(
  'more-matches',
  'These are the best {count}, and there are more. Type more of the name.',
  { count: MAX_MATCHES },
);

export const boardParamsSchema = z.object({ board: boardSchema });

export const boardFilterSchema = z.object({
  companyId: z.coerce
    .number('Company must be 1, 2 or 3')
    .pipe(companyIdSchema as z.ZodType<number, number>)
    .optional()
    .describe('Only this company, with positions of its own'),
  period: periodSchema.optional().describe('The top gainers of this period, with gains as totals'),
});

/** Which list of pilots is meant. */
export interface BoardChoice {
  board: Board;
  companyId?: number;
  period?: Period;
}

const NAME = phrase('Name');

export const boardSearchSchema = boardFilterSchema.extend({
  name: lookUpSchema(NAME)
    .min(1, required(NAME))
    .max(MAX_SEARCH_LENGTH, atMost(NAME, MAX_SEARCH_LENGTH))
    .describe('The start of a name, in any letter case'),
});

export const boardQuerySchema = pagingSchema.extend({
  ...boardFilterSchema.shape,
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

const wayUpSchema = z.object({
  figure: z.enum(['honor', 'experience', 'pvpKills', 'pveKills']),
  amount: z.number(),
  levelUps: z.number().describe('The levels that this much experience brings, which count too'),
});

export type WayUp = z.infer<typeof wayUpSchema>;

export const rankInfoSchema = z.object({
  rank: z.number(),
  rankPoints: z.number(),
  rankPointsCalculator: z.array(calculatorRowSchema),
  nextRank: z.number().nullable(),
  nextRankPoints: z.number().nullable(),
  waysUp: z.array(wayUpSchema).describe('Each is enough by itself for the next rank'),
  position: z.number().nullable().describe('On the points board'),
  unranked: unrankedSchema.nullable().describe('Why the pilot has no position'),
  rankedAt: z.iso.datetime().nullable(),
  nextRankingAt: z.iso.datetime(),
});

export type RankInfo = z.infer<typeof rankInfoSchema>;

export const companyStandingSchema = z.object({
  companyId: z.number(),
  pilotCount: z.number(),
  rankPoints: z.number(),
  honor: z.number(),
  pvpKills: z.number(),
  weekPoints: z.number().describe('The points that its pilots gained in the last 7 days'),
  general: boardRowSchema.pick({ userId: true, username: true, clanTag: true }).nullable(),
});

export type CompanyStanding = z.infer<typeof companyStandingSchema>;

export const rankingRunSchema = z.object({
  snapshot: z.string(),
  takenAt: z.iso.datetime(),
  pilotCount: z.number(),
});

export type RankingRun = z.infer<typeof rankingRunSchema>;
