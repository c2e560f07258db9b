import { navigate } from 'wouter/use-browser-location';

/**
 * Changes the query of the address without adding to the history. An empty value removes its name.
 * It starts from the address itself, where a hook's copy would undo a change made since its render.
 */
export function setSearchParams(changes: Record<string, string | number>): void {
  const address = new URL(location.href);
  for (const [name, value] of Object.entries(changes)) {
    if (value === '') address.searchParams.delete(name);
    else address.searchParams.set(name, String(value));
  }
  navigate(address, { replace: true });
}
