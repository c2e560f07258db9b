import type { ReactNode } from 'react';
import { useQuery } from '@tanstack/react-query';
import type { Waiting } from '#core/clans/model/requests';
import { COUNT_WAITING_REQUESTS } from '#core/clans/notices/model/endpoints';
import { MINUTE_MS } from '#core/kernel/model/time';
import { t } from '#core/kernel/model/translate';
import { send } from '../../app/http/transport';
import { CountMark } from '../../components/count-mark';
import { CLAN_KEY } from './queries';

function useWaiting(): Waiting {
  const { data } = useQuery({
    queryKey: [...CLAN_KEY, 'waiting'],
    // It asks from every page, and an ended login must not take anyone off a public one.
    queryFn: async () => (await send(COUNT_WAITING_REQUESTS)).body,
    refetchInterval: MINUTE_MS,
  });
  return data?.data ?? { applications: 0, diplomacy: 0 };
}

/** How many requests wait for the pilot's decision: those of one kind, or all. */
export function WaitingCount({ kind }: { kind?: 'applications' | 'diplomacy' }): ReactNode {
  const waiting = useWaiting();
  const { applications, diplomacy, invitations = 0 } = waiting;
  const count = kind ? waiting[kind] : applications + diplomacy + invitations;
  return <CountMark count={count} meaning={t('waiting')} />;
}
