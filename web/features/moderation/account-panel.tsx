import type { ReactNode } from 'react';
import { clanLabel } from '#core/clans/model/wording';
import { companyColor } from '#core/kernel/tables/companies';
import { useMay } from '../../app/session/standing';
import { CompanyIcon } from '../../components/insignia';
import { Panel } from '../../components/panel';
import { PilotName } from '../../components/pilot-name';
import { AbsoluteTime, RelativeTime } from '../../components/time';
import { PilotBadges } from './pilot-badges';
import type { PilotProps } from './use-moderate';

export function AccountPanel({ pilot }: PilotProps): ReactNode {
  const seesEmail = useMay('emails.read');
  const facts = {
    'User id': pilot._id,
    'Id in the game': pilot.externalId,
    ...(seesEmail && { Email: pilot.email }),
    Level: pilot.level,
    Clan: pilot.clan && clanLabel(pilot.clan),
    Registered: <AbsoluteTime at={pilot.createdAt} />,
    'Last active': pilot.lastActiveAt ? <RelativeTime at={pilot.lastActiveAt} /> : 'Never',
  };

  return (
    <Panel tint={companyColor(pilot.companyId)}>
      <div className="flex flex-wrap items-center gap-3">
        <CompanyIcon companyId={pilot.companyId} className="size-12" />
        <h2 className="font-display text-2xl font-semibold">
          <PilotName pilot={pilot} />
        </h2>
        <PilotBadges pilot={pilot} />
      </div>
      <dl className="grid grid-cols-[auto_minmax(0,1fr)] items-baseline gap-x-5 gap-y-2.5 text-sm">
        {Object.entries(facts).map(([label, value]) => (
          <div key={label} className="contents">
            <dt className="hud-label text-muted">{label}</dt>
            <dd className="wrap-anywhere">{value ?? <span className="text-muted">None</span>}</dd>
          </div>
        ))}
      </dl>
    </Panel>
  );
}
