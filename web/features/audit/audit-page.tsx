import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { inWords } from '#core/audit/model/differences';
import { auditPageSchema } from '#core/audit/model/schemas';
import { successSchema } from '#core/model/envelope';
import { formatCount } from '#core/model/format';
import { api } from '../../app/http/client';
import { EmptyState } from '../../components/empty-state';
import { FilterSelect } from '../../components/filter-select';
import { PageHeading } from '../../components/page-heading';
import { Pagination } from '../../components/pagination';
import { Panel } from '../../components/panel';
import { QueryState } from '../../components/query-state';
import { SearchBox } from '../../components/search-box';
import { useListParams } from '../../components/use-list-params';
import { AuditEntryRow, DOOR_LABELS } from './audit-entry';

export default function AuditPage(): ReactNode {
  const { page, typed, search, get, set } = useListParams();
  const filters = { page, search, area: get('area'), via: get('via') };
  const query = useQuery({
    queryKey: ['admin', 'audit', filters],
    queryFn: async () =>
      (await api.get('/admin/audit', successSchema(auditPageSchema), filters)).data,
    placeholderData: keepPreviousData,
  });
  const { entries, areas = [], total = 0 } = query.data ?? {};

  return (
    <>
      <PageHeading
        title="Audit Log"
        description="What admins did on the web, in Discord and from the command line."
      />
      <div className="flex flex-col gap-4">
        <div className="flex flex-wrap gap-2">
          <SearchBox
            label="Search by admin or subject..."
            value={typed}
            onChange={(text) => set('search', text)}
            className="grow"
          />
          <FilterSelect
            label="Area"
            everything="All areas"
            options={Object.fromEntries(areas.map((area) => [area, inWords(area)]))}
            value={filters.area}
            onChange={(area) => set('area', area)}
          />
          <FilterSelect
            label="Made from"
            everything="From anywhere"
            options={DOOR_LABELS}
            value={filters.via}
            onChange={(via) => set('via', via)}
          />
        </div>
        <Panel
          title={entries ? formatCount(total, 'entry', 'entries') : 'Entries'}
          icon={ScrollText}
          flush
        >
          <QueryState
            query={{ ...query, data: entries }}
            empty={<EmptyState icon={ScrollText} title="No entries found." />}
          >
            {(shown) => (
              <ol className="divide-y divide-line/60">
                {shown.map((entry) => (
                  <AuditEntryRow key={entry._id} entry={entry} />
                ))}
              </ol>
            )}
          </QueryState>
        </Panel>
        <Pagination page={page} total={total} onChange={(to) => set('page', to)} />
      </div>
    </>
  );
}
