import { useState, type ReactNode } from 'react';
import type { DiplomacyList } from '#core/clans/model/requests';
import { Tabs } from '../../../components/tabs';
import { CountBubble } from '../count-bubble';
import { useWaiting } from '../use-waiting';
import { ProposalForm } from './proposal-form';
import { RelationsPanel } from './relations-panel';

export function DiplomacyTabs({ clanId }: { clanId: string }): ReactNode {
  const [list, setList] = useState<DiplomacyList>('current');
  const { diplomacy } = useWaiting();
  const tabs = [
    { id: 'current', label: 'Clan Diplomacy' },
    {
      id: 'incoming',
      label: (
        <>
          Incoming Requests <CountBubble count={diplomacy} />
        </>
      ),
    },
    { id: 'outgoing', label: 'Outgoing Requests' },
  ] as const;

  return (
    <Tabs label="Diplomacy" tabs={tabs} value={list} onChange={setList}>
      {list === 'current' ? (
        <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[24rem_minmax(0,1fr)]">
          <ProposalForm ownId={clanId} />
          <RelationsPanel list={list} />
        </div>
      ) : (
        <RelationsPanel list={list} />
      )}
    </Tabs>
  );
}
