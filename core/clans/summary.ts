import type { Clan } from '#prisma/generated/client';
import type { Context } from '#core/context';
import type { ClanNameplate, ClanSummary } from './model/clan';

export function nameplateOf({ id, name, tag }: Pick<Clan, 'id' | 'name' | 'tag'>): ClanNameplate {
  return { _id: id, name, tag };
}

export function summarize({ settings }: Context, clan: Clan, memberCount: number): ClanSummary {
  return {
    ...nameplateOf(clan),
    description: clan.description,
    recruiting: clan.recruiting,
    memberCount,
    maxMembers: settings.clanMaxMembers,
    createdAt: clan.createdAt.toISOString(),
  };
}
