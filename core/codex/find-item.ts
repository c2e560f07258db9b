import { notFound } from '#core/refusal';
import type { Item } from './model/catalogue';
import { searchItems } from './model/search';

/** The best match for what was typed, and the other matches. */
export function findItem(typed: string): { item: Item; others: Item[] } {
  const [item, ...others] = searchItems(typed);
  if (!item) throw notFound(`The Codex has nothing on ${typed}.`);
  return { item, others };
}
