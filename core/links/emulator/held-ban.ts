import type { Ban } from '#core/identity/accounts/is-banned';

/**
 * Names a pilot's present ban in the import's ledger, which notes that the game has held it. Only
 * then does a ban that the game lacks count as lifted there.
 */
export function heldBan({ id, bannedAt }: Pick<Ban, 'bannedAt'> & { id: string }): {
  externalId: string;
} {
  return { externalId: `${id}:${Number(bannedAt)}` };
}
