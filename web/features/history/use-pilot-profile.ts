import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { pilotProfileSchema, type PilotProfile } from '#core/history/model/schemas';
import { successSchema } from '#core/model/envelope';
import { api } from '../../app/http/client';

export function usePilotProfile(userId: string): UseQueryResult<PilotProfile> {
  return useQuery({
    queryKey: ['pilots', userId],
    queryFn: () =>
      api.get(`/pilots/${encodeURIComponent(userId)}`, successSchema(pilotProfileSchema)),
    select: ({ data }) => data,
  });
}
