import * as z from 'zod';
import { wholeParameterSchema } from '#core/kernel/model/staff-fields';
import { referenceSchema } from '#core/kernel/model/text';
import { periodSchema, rankInfoSchema } from '#core/progress/ranking/model/schemas';

const MAX_HISTORY_DAYS = 365;

export const pilotParamsSchema = z.object({ userId: referenceSchema('User id') });

export const historyQuerySchema = z.object({
  days: wholeParameterSchema('Days', 1, MAX_HISTORY_DAYS).default(30),
});

const boardFiguresSchema = z.object({
  rankPoints: z.number(),
  honor: z.number(),
  experience: z.number(),
  pvpKills: z.number(),
  pveKills: z.number(),
  galaxyGatesCompleted: z.number(),
});

export type BoardFigures = z.infer<typeof boardFiguresSchema>;

export const historyDaySchema = boardFiguresSchema.extend({
  day: z.iso.datetime().describe('The start of the UTC day'),
  position: z.number().nullable().describe('Null on a day without a change'),
  rank: z.number().nullable().describe('Null on a day without a change'),
  gains: boardFiguresSchema.nullable().describe('Null on the first day, which the rest count from'),
});

export type HistoryDay = z.infer<typeof historyDaySchema>;

const careerSchema = z.object({
  rankedAt: z.iso.datetime(),
  position: z.number().describe('On the points board'),
  pilotCount: z.number(),
  companyPosition: z.number(),
  peakRank: z.number(),
  bestPosition: z.number(),
  totals: boardFiguresSchema,
  gains: z.record(periodSchema, boardFiguresSchema),
});

export type Career = z.infer<typeof careerSchema>;

export const pilotProfileSchema = rankInfoSchema.pick({ rank: true, unranked: true }).extend({
  userId: z.string(),
  username: z.string(),
  companyId: z.number(),
  clan: z.object({ _id: z.string(), name: z.string(), tag: z.string() }).nullable(),
  title: z.string().nullable(),
  experience: z.number().describe('As last reported, which may be after the ranking'),
  registeredAt: z.iso.datetime(),
  career: careerSchema.nullable().describe('As of the current ranking. Null for the unranked'),
});

export type PilotProfile = z.infer<typeof pilotProfileSchema>;
