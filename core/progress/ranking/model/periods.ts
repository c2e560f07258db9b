import { phrase, type Phrase } from '#core/kernel/model/message';
import { after, DAY_MS, startOfUtcDay } from '#core/kernel/model/time';

export const PERIOD_KEYS = ['day', 'week', 'month'] as const;

export type Period = (typeof PERIOD_KEYS)[number];

/** The spans over which gains are counted: whole UTC days, of which the last is today. */
export const PERIODS: Record<Period, { label: Phrase; days: number }> = {
  day: { label: phrase('Today'), days: 1 },
  week: { label: phrase('Last 7 days'), days: 7 },
  month: { label: phrase('Last 30 days'), days: 30 },
};

export const MAX_GAINERS = 1000;

export function startOfLastDays(days: number, now: Date): Date {
  return after(startOfUtcDay(now), (1 - days) * DAY_MS);
}
