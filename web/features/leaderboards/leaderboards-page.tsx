import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { BOARD_KEYS, BOARDS, DEFAULT_BOARD, type Board } from '#core/tables/boards';
import { EmptyState } from '../../components/empty-state';
import { LoadMore } from '../../components/load-more';
import { PageHeading } from '../../components/page-heading';
import { Panel } from '../../components/panel';
import { QueryState } from '../../components/query-state';
import { Tabs } from '../../components/tabs';
import { useSearchChoice } from '../../components/use-search-choice';
import { BoardTable } from './board-table';
import { useBoard } from './use-board';

const TABS = BOARD_KEYS.map((id) => ({ id, label: BOARDS[id].label }));

function Standings({ board }: { board: Board }): ReactNode {
  const query = useBoard(board);

  return (
    <Panel flush>
      <QueryState query={query} empty={<EmptyState icon={Trophy} title="No results found." />}>
        {(rows) => (
          <>
            <BoardTable label={BOARDS[board].label} rows={rows} />
            <LoadMore query={query} />
          </>
        )}
      </QueryState>
    </Panel>
  );
}

export default function LeaderboardsPage(): ReactNode {
  const [board, setBoard] = useSearchChoice('board', BOARD_KEYS, DEFAULT_BOARD);

  return (
    <div className="mx-auto w-full max-w-5xl">
      <PageHeading
        title="Leaderboards"
        description="The best pilots of all three companies, ranked once an hour."
      />
      <Tabs label="Boards" tabs={TABS} value={board} onChange={setBoard}>
        <Standings board={board} />
      </Tabs>
    </div>
  );
}
