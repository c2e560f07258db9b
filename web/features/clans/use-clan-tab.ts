import { useSearchChoice } from '../../components/use-search-choice';
import { useClanRefresh } from './queries';

/** The open tab. Turning to another also fetches what was done in Discord meanwhile. */
export function useClanTab<Id extends string>(
  tabs: readonly { id: Id }[],
  fallback: NoInfer<Id>,
): [Id, (id: Id) => void] {
  const refresh = useClanRefresh();
  const ids = tabs.map(({ id }) => id);
  const [tab, setTab] = useSearchChoice('tab', ids, fallback);

  function turnTo(id: Id): void {
    setTab(id);
    void refresh();
  }

  return [tab, turnTo];
}
