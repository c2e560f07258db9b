import { isBanned } from '#core/identity/accounts/is-banned';
import type { Context } from '#core/kernel/context';
import { REMOVED_PILOT } from '#core/kernel/model/removed-pilot';
import { COMPANIES } from '#core/kernel/tables/companies';
import type { Scope } from './model/metrics';
import type { Entrant } from './model/schemas';
import type { FormerlyNamed } from './standings';

const NAME_ONLY = { tag: null, companyId: null, userId: null };

const FINDERS: Record<Scope, (ctx: Context, ids: string[]) => Promise<Entrant[]>> = {
  async pilots({ db, clock }, ids) {
    const accounts = await db.read.user.findMany({
      where: { id: { in: ids } },
      select: {
        id: true,
        username: true,
        companyId: true,
        bannedAt: true,
        bannedUntil: true,
        clanMembership: { select: { clan: { select: { tag: true } } } },
      },
    });
    return accounts.map(({ id, username, companyId, clanMembership, ...ban }) =>
      isBanned(ban, clock.now())
        ? { ...NAME_ONLY, id, name: REMOVED_PILOT }
        : { id, name: username, tag: clanMembership?.clan.tag ?? null, companyId, userId: id },
    );
  },

  async clans({ db }, ids) {
    const select = { id: true, name: true, tag: true };
    const clans = await db.read.clan.findMany({ where: { id: { in: ids } }, select });
    return clans.map((clan) => ({ ...NAME_ONLY, ...clan }));
  },

  companies: async () =>
    COMPANIES.map(({ id, name }) => ({ ...NAME_ONLY, id: String(id), name, companyId: id })),
};

/** Gives each row its entrant's name of today, or for one that is gone the name that it had. */
export async function withEntrants<Row extends { entrantId: string }>(
  ctx: Context,
  scope: Scope,
  rows: FormerlyNamed<Row>[],
): Promise<(Row & Entrant)[]> {
  const ids = rows.map(({ entrantId }) => entrantId);
  const found = ids.length > 0 ? await FINDERS[scope](ctx, ids) : [];
  const entrants = new Map(found.map((entrant) => [entrant.id, entrant]));
  return rows.map((row) => {
    const gone = { ...NAME_ONLY, id: row.entrantId, name: row.name ?? REMOVED_PILOT };
    return { ...row, ...(entrants.get(row.entrantId) ?? gone) };
  });
}

/** Whom a pilot plays for now. */
export function entrantIdOf(
  scope: Scope,
  pilot: { id: string; companyId: number; clanMembership: { clanId: string } | null },
): string | undefined {
  if (scope === 'pilots') return pilot.id;
  return scope === 'clans' ? pilot.clanMembership?.clanId : String(pilot.companyId);
}
