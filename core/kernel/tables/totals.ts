/** Everything that the game counts for a pilot. The game owns these; Starport only keeps a copy. */
export const TOTAL_KEYS = [
  'experience',
  'honor',
  'credits',
  'uridium',
  'pvpKills',
  'pveKills',
  'galaxyGatesCompleted',
  'questsCompleted',
  'shipType',
  'friendlyKills',
  'enemyDeaths',
  'radiationDeaths',
  'phoenixKills',
] as const;

export type TotalKey = (typeof TOTAL_KEYS)[number];
