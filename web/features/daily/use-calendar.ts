import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { MINUTE_MS } from '#core/kernel/model/time';
import type { Calendar } from '#core/progress/daily/model/calendar';
import { GET_CALENDAR } from '#core/progress/daily/model/endpoints';
import { send } from '../../app/http/transport';

export const DAILY_KEY = ['daily'];

/** The floor keeps a browser whose clock runs ahead from asking without pause. */
function msUntilNextDay(calendar?: Calendar): number {
  return Math.max(calendar ? Date.parse(calendar.nextDayAt) - Date.now() : 0, MINUTE_MS);
}

export function useCalendar({ enabled = true } = {}): UseQueryResult<Calendar> {
  return useQuery({
    queryKey: DAILY_KEY,
    // It asks from every page, and an ended login must not take anyone off a public one.
    queryFn: async () => (await send(GET_CALENDAR)).body.data,
    refetchInterval: ({ state }) => msUntilNextDay(state.data),
    enabled,
  });
}
