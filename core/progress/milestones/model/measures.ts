import type { TotalKey } from '#core/kernel/tables/totals';

export type Measure = Exclude<TotalKey, 'shipType'> | 'level' | 'rank';

/** What a title can be attached to. */
export const MEASURE_LABELS: Record<Measure, string> = {
  level: 'Level',
  rank: 'Rank',
  experience: 'Experience',
  honor: 'Honor',
  credits: 'Credits',
  uridium: 'Uridium',
  pvpKills: 'PvP kills',
  pveKills: 'PvE kills',
  galaxyGatesCompleted: 'Galaxy Gates completed',
  questsCompleted: 'Quests completed',
  friendlyKills: 'Friendly kills',
  phoenixKills: 'Phoenix kills',
  enemyDeaths: 'Deaths to enemies',
  radiationDeaths: 'Deaths to radiation',
};

export const MEASURES = Object.keys(MEASURE_LABELS) as Measure[];
