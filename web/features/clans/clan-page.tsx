import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { useUser } from '../../app/session/user';
import { ButtonLink } from '../../components/button';
import { PageHeading } from '../../components/page-heading';
import { QueryState } from '../../components/query-state';
import { ClanName } from './clan-name';
import { ClanTabs } from './clan-tabs';
import { JoiningTabs } from './joining/joining-tabs';
import { MessageSwitch } from './message-switch';
import { useOwnClan } from './queries';

export default function ClanPage(): ReactNode {
  const isOnDiscord = useUser().verificationMethods.discord?.isVerified;
  const query = useOwnClan();

  return (
    <div className="mx-auto w-full max-w-6xl">
      <PageHeading
        title="Clan Management"
        description={query.data ? <ClanName clan={query.data} /> : 'Nobody has to fly alone.'}
        actions={
          <div className="flex flex-wrap items-center gap-x-5 gap-y-3">
            {isOnDiscord && <MessageSwitch />}
            <ButtonLink href="/leaderboards/clans" icon={Trophy} size="sm">
              Clan leaderboard
            </ButtonLink>
          </div>
        }
      />
      <QueryState query={query}>
        {(clan) => (clan ? <ClanTabs clan={clan} /> : <JoiningTabs />)}
      </QueryState>
    </div>
  );
}
