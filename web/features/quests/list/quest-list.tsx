import { Target } from 'lucide-react';
import type { ReactNode } from 'react';
import { describeCases } from '#core/content/quests/model/preview';
import type { ListedQuest } from '#core/content/quests/model/quest';
import { DEFAULT_PAGE_SIZE, slicePage } from '#core/kernel/model/paging';
import { EmptyState } from '../../../components/empty-state';
import { Pagination } from '../../../components/pagination';
import { useListParams } from '../../../components/use-list-params';
import { QuestBadges, RewardList } from '../quest-facts';
import { QuestIcon } from '../quest-icon';
import { QuestActions, RestoreButton } from './quest-actions';

function QuestRow({ quest }: { quest: ListedQuest }): ReactNode {
  return (
    <li className="flex flex-wrap items-start gap-3 px-4 py-3.5 sm:px-5">
      <QuestIcon icon={quest.icon} />
      <div className="flex min-w-0 grow basis-52 flex-col gap-1.5">
        <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
          <h3 className="font-display font-semibold wrap-anywhere">{quest.title}</h3>
          <QuestBadges {...quest} />
        </div>
        <p className="line-clamp-2 text-sm text-muted">
          {describeCases(quest.cases)
            .map(
              ({ heading, sentences }) =>
                `${heading ? `${heading}: ` : ''}${sentences.join('. ')}.`,
            )
            .join(' ')}
        </p>
        <RewardList rewards={quest.rewards} />
      </div>
      <div className="ml-auto flex gap-1.5">
        {quest.deletedAt ? <RestoreButton quest={quest} /> : <QuestActions quest={quest} />}
      </div>
    </li>
  );
}

export function QuestList({
  quests,
  isFirstQuest,
}: {
  quests: ListedQuest[];
  isFirstQuest: boolean;
}): ReactNode {
  const { page: wantedPage, set } = useListParams();
  const page = Math.min(wantedPage, Math.ceil(quests.length / DEFAULT_PAGE_SIZE));

  if (isFirstQuest) {
    return (
      <EmptyState
        icon={Target}
        title="No quests yet"
        description="Create the first one, or import a file."
      />
    );
  }
  if (quests.length === 0) return <EmptyState title="No quests found." />;
  return (
    <>
      <ul aria-label="Quests" className="divide-y divide-line/60">
        {slicePage(quests, { page, limit: DEFAULT_PAGE_SIZE }).map((quest) => (
          <QuestRow key={quest._id} quest={quest} />
        ))}
      </ul>
      <div className="p-3 empty:hidden">
        <Pagination page={page} total={quests.length} onChange={(to) => set('page', to)} />
      </div>
    </>
  );
}
