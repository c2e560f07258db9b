import { Sigma } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatWhole } from '#core/kernel/model/format';
import { TOTAL_KEYS, type TotalKey } from '#core/kernel/tables/totals';
import { Panel } from '../../components/panel';
import type { PilotProps } from './use-moderate';

const LABELS: Record<TotalKey, string> = {
  experience: 'Experience',
  honor: 'Honor',
  credits: 'Credits',
  uridium: 'Uridium',
  pvpKills: 'Pilots destroyed',
  pveKills: 'Aliens destroyed',
  galaxyGatesCompleted: 'Galaxy gates',
  questsCompleted: 'Quests',
  shipType: 'Ship type',
  friendlyKills: 'Friends destroyed',
  enemyDeaths: 'Destroyed by enemies',
  radiationDeaths: 'Destroyed by radiation',
  phoenixKills: 'Phoenixes destroyed',
};

export function TotalsPanel({ pilot: { totals } }: PilotProps): ReactNode {
  return (
    <Panel title="Totals" icon={Sigma} className="xl:col-span-2">
      <dl className="grid gap-x-8 text-sm sm:grid-cols-2 xl:grid-cols-3">
        {TOTAL_KEYS.map((key) => (
          <div
            key={key}
            className="flex items-baseline justify-between gap-3 border-b border-line/60 py-1.5"
          >
            <dt className="text-muted">{LABELS[key]}</dt>
            <dd className="hud-figure">{formatWhole(totals[key])}</dd>
          </div>
        ))}
      </dl>
    </Panel>
  );
}
