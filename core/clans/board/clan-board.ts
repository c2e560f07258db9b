import type { ClanBoard, ClanStanding } from '#core/clans/model/leaderboard';
import { banned } from '#core/identity/accounts/is-banned';
import { rolesFor } from '#core/identity/accounts/model/permissions';
import { perContext, type Context } from '#core/kernel/context';
import { slicePage, type Paging } from '#core/kernel/model/paging';
import { NOMAD } from '#core/kernel/tables/companies';
import { defineWorker } from '#core/kernel/workers';
import { rosterVersion } from '#core/progress/ranking/roster';
import { snapshotsOf } from '#core/progress/ranking/snapshot-store';
import type readStandings from './clan-standings.worker';

const standingsReader = defineWorker<typeof readStandings>(import.meta.url, 'clan-standings');

const cacheOf = perContext((): { version?: string; standings?: Promise<ClanStanding[]> } => ({}));

/** The members whose points have stopped counting since the ranking, as on their clan's page. */
async function findUnranked({ db, clock }: Context): Promise<string[]> {
  const pilots = await db.read.user.findMany({
    where: {
      clanMembership: { isNot: null },
      OR: [
        banned(clock.now()),
        { companyId: NOMAD },
        { role: { notIn: rolesFor('ranking.compete') } },
      ],
    },
    select: { id: true },
  });
  return pilots.map(({ id }) => id);
}

/** Adding up 100,000 members takes a worker, and is done once per change. */
async function standingsAt(ctx: Context, snapshotFile: string): Promise<ClanStanding[]> {
  const cache = cacheOf(ctx);
  const unrankedIds = await findUnranked(ctx);
  const version = [snapshotFile, rosterVersion(ctx), unrankedIds].join('/');
  if (cache.standings && cache.version === version) return cache.standings;

  cache.version = version;
  cache.standings = standingsReader
    .run({ databaseFile: ctx.db.file, snapshotFile, unrankedIds })
    .catch((error: unknown) => {
      cache.standings = undefined;
      throw error;
    });
  return cache.standings;
}

/** Today's members, with their points of the latest ranking. */
export async function readClanStandings(
  ctx: Context,
): Promise<{ standings: ClanStanding[]; rankedAt: string | null }> {
  const snapshot = snapshotsOf(ctx).current();
  const standings = snapshot
    ? await standingsAt(ctx, snapshot.file).catch((error: unknown) => {
        if (snapshot.isDamaged()) return [];
        throw error;
      })
    : [];
  return { standings, rankedAt: snapshot?.takenAt.toISOString() ?? null };
}

/** `userId` picks the `own` row. */
export async function readClanBoard(
  ctx: Context,
  paging: Paging,
  userId?: string,
): Promise<ClanBoard> {
  const { standings, rankedAt } = await readClanStandings(ctx);
  const member = userId ? await ctx.db.read.clanMember.findUnique({ where: { userId } }) : null;

  return {
    clans: slicePage(standings, paging),
    total: standings.length,
    own: standings.find(({ _id }) => _id === member?.clanId) ?? null,
    rankedAt,
  };
}
