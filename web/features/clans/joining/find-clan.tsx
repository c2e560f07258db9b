import { useState, type ReactNode } from 'react';
import type { ClanCard } from '#core/clans/model/clan';
import { slicePage } from '#core/kernel/model/paging';
import { t } from '#core/kernel/model/translate';
import { EmptyState } from '../../../components/empty-state';
import { Pagination } from '../../../components/pagination';
import { Panel } from '../../../components/panel';
import { QueryState } from '../../../components/query-state';
import { SearchBox } from '../../../components/search-box';
import { useClanCards } from '../queries';
import { FETCH_FAILURE, filterClans } from '../search';
import { ClanTile } from './clan-tile';

/** Drawing one page at a time keeps typing smooth among thousands of clans. */
const PAGE_SIZE = 24;

/** An answer must not go unseen among the rest. */
const hasAnswered = ({ rejectedAt }: ClanCard): number => Number(rejectedAt !== null);

function Directory({ clans }: { clans: ClanCard[] }): ReactNode {
  const [{ search, page }, setView] = useState({ search: '', page: 1 });
  const found = filterClans(clans, search).sort(
    (one, other) => hasAnswered(other) - hasAnswered(one),
  );

  return (
    <div className="flex flex-col gap-4">
      <div className="flex flex-wrap items-center justify-between gap-3">
        <SearchBox
          label={t('Search for clans...')}
          value={search}
          onChange={(text) => setView({ search: text, page: 1 })}
          className="w-full sm:max-w-sm"
        />
        <output className="hud-label text-muted">
          {t('{count, plural, one {# clan} other {# clans}}', { count: found.length })}
        </output>
      </div>
      {found.length === 0 && (
        <Panel>
          <EmptyState title={t('No clans found.')} description={t('You can found your own.')} />
        </Panel>
      )}
      <ul className="grid grid-cols-1 gap-4 empty:hidden sm:grid-cols-2 lg:grid-cols-3">
        {slicePage(found, { page, limit: PAGE_SIZE }).map((clan) => (
          <ClanTile key={clan._id} clan={clan} />
        ))}
      </ul>
      <Pagination
        page={page}
        total={found.length}
        pageSize={PAGE_SIZE}
        onChange={(next) => setView({ search, page: next })}
      />
    </div>
  );
}

export function FindClan(): ReactNode {
  return (
    <QueryState query={useClanCards()} failure={t(FETCH_FAILURE)}>
      {(clans) => <Directory clans={clans} />}
    </QueryState>
  );
}
