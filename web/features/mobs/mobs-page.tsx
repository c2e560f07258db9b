import { Skull } from 'lucide-react';
import type { ReactNode } from 'react';
import { searchMobs } from '#core/mobs/model/mob';
import type { Mob } from '#core/mobs/model/schemas';
import { EmptyState } from '../../components/empty-state';
import { FilterSelect } from '../../components/filter-select';
import { PageHeading } from '../../components/page-heading';
import { Panel } from '../../components/panel';
import { QueryState } from '../../components/query-state';
import { SearchBox } from '../../components/search-box';
import { useListParams } from '../../components/use-list-params';
import { WaitingChanges } from '../content/waiting-changes';
import { MobTable } from './mob-table';
import { useMobs } from './queries';

export default function MobsPage(): ReactNode {
  const query = useMobs();
  const { typed, get, set } = useListParams();
  const filter = get('filter');

  function table(mobs: Mob[]): ReactNode {
    const shown = searchMobs(mobs, typed).filter(
      ({ rewardsSet }) => !filter || rewardsSet === (filter === 'set'),
    );
    if (shown.length === 0) return <EmptyState icon={Skull} title="No mobs found." />;
    return <MobTable mobs={shown} />;
  }

  return (
    <>
      <PageHeading title="Mob Rewards" description="What a pilot earns for one kill." />
      <div className="flex flex-col gap-4">
        <WaitingChanges />
        <div className="flex flex-wrap gap-2">
          <SearchBox
            label="Search mobs..."
            value={typed}
            onChange={(text) => set('search', text)}
            className="grow"
          />
          <FilterSelect
            label="Show"
            everything="All mobs"
            options={{ set: 'With rewards', unset: 'Not set' }}
            value={filter}
            onChange={(value) => set('filter', value)}
          />
        </div>
        <Panel flush>
          <QueryState query={query} failure="Failed to fetch mob templates">
            {table}
          </QueryState>
        </Panel>
      </div>
    </>
  );
}
