/** The same whichever clan asked, so that a unique index allows a pair of clans one relation. */
export function pairKey(clanId: string, otherClanId: string): string {
  return [clanId, otherClanId].sort().join(':');
}
