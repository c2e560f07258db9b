import { useSearchParams } from 'wouter';
import { setSearchParams } from './set-search-params';

/**
 * One of several choices, kept in the address so that a reload or a shared link shows the same
 * tab or filter. A value that is not on offer reads as the fallback.
 */
export function useSearchChoice<Choice extends string>(
  name: string,
  choices: readonly Choice[],
  fallback: Choice,
): [Choice, (choice: Choice) => void] {
  const [search] = useSearchParams();

  function choose(choice: Choice): void {
    setSearchParams({ [name]: choice === fallback ? '' : choice });
  }

  return [choices.find((choice) => choice === search.get(name)) ?? fallback, choose];
}
