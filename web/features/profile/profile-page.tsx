import type { ReactNode } from 'react';
import { PageHeading } from '../../components/page-heading';
import { QueryState } from '../../components/query-state';
import { Tabs } from '../../components/tabs';
import { useSearchChoice } from '../../components/use-search-choice';
import { AccountTab } from './account-tab';
import { GeneralTab } from './general-tab';
import { PasswordTab } from './password-tab';
import { useProfile } from './queries';

const TABS = [
  { id: 'general', label: 'General' },
  { id: 'password', label: 'Password' },
  { id: 'account', label: 'Account' },
] as const;

const TAB_IDS = TABS.map(({ id }) => id);

export default function ProfilePage(): ReactNode {
  const [tab, setTab] = useSearchChoice('tab', TAB_IDS, 'general');
  const query = useProfile();

  return (
    <div className="mx-auto w-full max-w-2xl">
      <PageHeading title="Profile" />
      <QueryState query={query}>
        {(profile) => (
          <Tabs label="Profile" tabs={TABS} value={tab} onChange={setTab}>
            {tab === 'general' && <GeneralTab profile={profile} />}
            {tab === 'password' && <PasswordTab isDisabled={profile.isDiscordLinked} />}
            {tab === 'account' && <AccountTab />}
          </Tabs>
        )}
      </QueryState>
    </div>
  );
}
