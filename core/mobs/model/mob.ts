import { foldName } from '#core/model/text';
import type { Mob, MobRewards } from './schemas';

/** Some names repeat, so the game's id is part of a mob's label. */
export function mobLabel({ name, gameId }: Pick<Mob, 'name' | 'gameId'>): string {
  return `${name} #${gameId}`;
}

export function searchMobs(mobs: Mob[], typed: string): Mob[] {
  return mobs.filter((mob) => foldName(mobLabel(mob)).includes(foldName(typed)));
}

export function rewardsOf(mob: MobRewards, multiplier = 1): MobRewards {
  return {
    experience: Math.round(mob.experience * multiplier),
    honor: Math.round(mob.honor * multiplier),
    credits: Math.round(mob.credits * multiplier),
    uridium: Math.round(mob.uridium * multiplier),
  };
}
