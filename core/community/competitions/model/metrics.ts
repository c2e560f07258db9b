import { phrase, type Phrase } from '#core/kernel/model/message';
import type { TotalKey } from '#core/kernel/tables/totals';

/** The totals that can be competed in. A ship's type is no amount, so it is not among them. */
export const METRIC_LABELS = {
  honor: phrase('Honor'),
  experience: phrase('Experience'),
  pvpKills: phrase('PvP Kills'),
  pveKills: phrase('PvE Kills'),
  galaxyGatesCompleted: phrase('Galaxy Gates'),
  questsCompleted: phrase('Quests'),
  credits: phrase('Credits'),
  uridium: phrase('Uridium'),
  phoenixKills: phrase('Phoenix Kills'),
  friendlyKills: phrase('Friendly Kills'),
  enemyDeaths: phrase('Deaths by Enemies'),
  radiationDeaths: phrase('Deaths by Radiation'),
} as const satisfies Record<Exclude<TotalKey, 'shipType'>, Phrase>;

export type Metric = keyof typeof METRIC_LABELS;

export const METRICS = Object.keys(METRIC_LABELS) as Metric[];

export const SCOPE_LABELS = {
  pilots: phrase('Pilots'),
  clans: phrase('Clans'),
  companies: phrase('Companies'),
} as const;

export type Scope = keyof typeof SCOPE_LABELS;

export const SCOPES = Object.keys(SCOPE_LABELS) as Scope[];
