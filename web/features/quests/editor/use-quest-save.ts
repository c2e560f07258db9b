import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useLocation } from 'wouter';
import { CREATE_QUEST, UPDATE_QUEST } from '#core/content/quests/model/endpoints';
import type { Quest, QuestInput } from '#core/content/quests/model/quest';
import { ApiError, hasStatus } from '../../../app/http/api-error';
import { call } from '../../../app/http/client';
import { toastFailure } from '../../../app/http/toast-failure';
import { dropAllKeys } from '../../../app/http/write-keys';
import { toast } from '../../../components/toast';
import { fetchQuest, QUESTS_PATH, STALE_AFTER_CHANGE } from '../../../queries/quests';

/** What someone else did to the quest while it was open here. */
type Interference = Quest | 'deleted';

interface QuestSave {
  /** Replaces the version `over`, or creates a quest. It reports its own failures. */
  save: (input: QuestInput, over?: Quest) => Promise<void>;
  interference?: Interference;
  dismiss: () => void;
}

function showFailure(error: unknown): void {
  if (error instanceof ApiError) toastFailure(error, 'Failed to save quest. Please try again.');
  else toast.error('An unexpected error occurred. Please try again later.');
}

export function useQuestSave(): QuestSave {
  const queryClient = useQueryClient();
  const [, navigate] = useLocation();
  const [interference, setInterference] = useState<Interference>();

  async function save(input: QuestInput, over?: Quest): Promise<void> {
    try {
      const { message } = over
        ? await call(UPDATE_QUEST, {
            params: { id: over._id },
            body: { ...input, version: over.version },
          })
        : await call(CREATE_QUEST, { body: input });
      dropAllKeys();
      toast.success(message);
      for (const queryKey of STALE_AFTER_CHANGE) queryClient.removeQueries({ queryKey });
      navigate(QUESTS_PATH, { replace: true });
    } catch (error) {
      if (over && hasStatus(error, 404)) setInterference('deleted');
      else if (over && hasStatus(error, 409))
        await fetchQuest(over._id).then(setInterference, showFailure);
      else showFailure(error);
    }
  }

  return { save, interference, dismiss: () => setInterference(undefined) };
}
