import { useSearchParams } from 'wouter';

/**
 * One of several choices, kept in the address so that a reload or a shared link shows the same
 * tab or filter. A value that is not on offer reads as the fallback.
 */
export function useSearchChoice<Choice extends string>(
  name: string,
  choices: readonly Choice[],
  fallback: Choice,
): [Choice, (choice: Choice) => void] {
  const [search, setSearch] = useSearchParams();

  function choose(choice: Choice): void {
    setSearch(
      (current) => {
        const next = new URLSearchParams(current);
        if (choice === fallback) next.delete(name);
        else next.set(name, choice);
        return next;
      },
      { replace: true },
    );
  }

  return [choices.find((choice) => choice === search.get(name)) ?? fallback, choose];
}
