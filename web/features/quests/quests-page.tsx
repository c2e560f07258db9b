import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { formatWhole } from '#core/model/format';
import { capitalised } from '#core/quests/model/fields';
import { COMPANY_FILTERS, filterQuests, TYPE_FILTERS } from '#core/quests/model/search';
import { ButtonLink } from '../../components/button';
import { PageHeading } from '../../components/page-heading';
import { Panel } from '../../components/panel';
import { QueryState } from '../../components/query-state';
import { SearchBox } from '../../components/search-box';
import { useSearchChoice } from '../../components/use-search-choice';
import { WaitingChanges } from '../content/waiting-changes';
import { ExportButton, ImportButton } from './list/file-buttons';
import { QuestList } from './list/quest-list';
import { QUESTS_PATH, useQuests } from './queries';

const SHELVES = ['current', 'deleted'] as const;

interface FilterProps<Choice extends string> {
  label: string;
  /** The wording of the first choice, which is the default. */
  defaultLabel: string;
  choices: readonly Choice[];
  value: Choice;
  onChange: (choice: Choice) => void;
}

function Filter<Choice extends string>(props: FilterProps<Choice>): ReactNode {
  const { label, defaultLabel, choices, value, onChange } = props;

  return (
    <select
      aria-label={label}
      className="select w-auto grow sm:grow-0"
      value={value}
      onChange={({ target }) => onChange(choices[target.selectedIndex] ?? value)}
    >
      {choices.map((choice, index) => (
        <option key={choice} value={choice}>
          {index === 0 ? defaultLabel : capitalised(choice)}
        </option>
      ))}
    </select>
  );
}

export default function QuestsPage(): ReactNode {
  const [search, setSearch] = useState('');
  const [company, setCompany] = useSearchChoice('company', COMPANY_FILTERS, 'all');
  const [type, setType] = useSearchChoice('type', TYPE_FILTERS, 'all');
  const [shelf, setShelf] = useSearchChoice('show', SHELVES, 'current');
  const filter = { search, company, type, deleted: shelf === 'deleted' };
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
          <Filter
            label="Company"
            defaultLabel="All companies"
            choices={COMPANY_FILTERS}
            value={company}
            onChange={setCompany}
          />
          <Filter
            label="Type"
            defaultLabel="All types"
            choices={TYPE_FILTERS}
            value={type}
            onChange={setType}
          />
          <Filter
            label="Show"
            defaultLabel="Current"
            choices={SHELVES}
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
