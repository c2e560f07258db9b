import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { formatWhole } from '#core/model/format';
import { capitalised } from '#core/quests/model/fields';
import { QUEST_COMPANIES, QUEST_TYPES } from '#core/quests/model/quest';
import { filterQuests } from '#core/quests/model/search';
import { ButtonLink } from '../../components/button';
import { FilterSelect } from '../../components/filter-select';
import { PageHeading } from '../../components/page-heading';
import { Panel } from '../../components/panel';
import { QueryState } from '../../components/query-state';
import { SearchBox } from '../../components/search-box';
import { useSearchChoice } from '../../components/use-search-choice';
import { WaitingChanges } from '../content/waiting-changes';
import { ExportButton, ImportButton } from './list/file-buttons';
import { QuestList } from './list/quest-list';
import { QUESTS_PATH, useQuests } from './queries';

function labelled(words: readonly string[]): Record<string, string> {
  return Object.fromEntries(words.map((word) => [word, capitalised(word)]));
}

const COMPANIES = labelled(QUEST_COMPANIES.map(({ name }) => name));
const TYPES = labelled(QUEST_TYPES);
const SHELVES = labelled(['deleted']);

export default function QuestsPage(): ReactNode {
  const [search, setSearch] = useState('');
  const [company, setCompany] = useSearchChoice('company', Object.keys(COMPANIES), '');
  const [type, setType] = useSearchChoice('type', Object.keys(TYPES), '');
  const [shelf, setShelf] = useSearchChoice('show', Object.keys(SHELVES), '');
  const filter = {
    search,
    company,
    type: QUEST_TYPES.find((known) => known === type),
    deleted: shelf === 'deleted',
  };
  const query = useQuests(filter.deleted);
  const quests = filterQuests(query.data ?? [], filter);
  const count = query.data ? ` (${formatWhole(quests.length)})` : '';

  return (
    <>
      <PageHeading
        title="Quest Management"
        actions={
          <>
            <ImportButton />
            <ExportButton quests={quests} />
            <ButtonLink href={`${QUESTS_PATH}/create`} variant="primary" icon={Plus}>
              Create Quest
            </ButtonLink>
          </>
        }
      />
      <div className="flex flex-col gap-4">
        <WaitingChanges />
        <div className="flex flex-wrap gap-2">
          <SearchBox
            label="Search quests..."
            value={search}
            onChange={setSearch}
            className="w-64 grow"
          />
          <FilterSelect
            label="Company"
            everything="All companies"
            options={COMPANIES}
            value={company}
            onChange={setCompany}
          />
          <FilterSelect
            label="Type"
            everything="All types"
            options={TYPES}
            value={type}
            onChange={setType}
          />
          <FilterSelect
            label="Show"
            everything="Current"
            options={SHELVES}
            value={shelf}
            onChange={setShelf}
          />
        </div>
        <Panel flush title={`${filter.deleted ? 'Deleted quests' : 'Quests'}${count}`}>
          <QueryState query={query}>
            {(all) => (
              <QuestList
                key={JSON.stringify(filter)}
                quests={quests}
                isFirstQuest={all.length === 0 && !filter.deleted}
              />
            )}
          </QueryState>
        </Panel>
      </div>
    </>
  );
}
