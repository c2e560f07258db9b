import { setImmediate } from 'node:timers/promises';
import pLimit from 'p-limit';
import { prepared } from '#prisma/sqlite';
import { perContext, type Context, type Write } from '#core/kernel/context';
import type { Role } from '#core/kernel/tables/roles';
import { obstacleToRanking } from '#core/progress/ranking/eligibility';
import { freshenScores } from './freshen-scores';
import type { Scope } from './model/metrics';
import { latestMark, ScoreCursor } from './score-cursor';
import { OPEN_STAGES, type CompetitionRow } from './stored-competition';
import { Tally, type Score } from './tally';

/** An entrant's id, `since` and `turn`. A clan that has disbanded has no id. */
const ENTRANT: Record<Scope, string> = {
  pilots: 'userId, User.createdAt, User.rowid',
  clans: 'Clan.id, Clan.createdAt, Clan.rowid',
  companies: 'teamId, 0, CAST(teamId AS INTEGER)',
};

const selectScores = (scope: Scope): string => `
  SELECT score.id, gain, reachedAt, ${ENTRANT[scope]}, role, companyId, admitted, bannedAt, bannedUntil
  FROM json_each(?) CROSS JOIN CompetitionScore score ON score.id = value
    CROSS JOIN User ON User.id = userId LEFT JOIN Clan ON Clan.id = teamId
  WHERE competitionId = ?`;

/** A list rather than an object, which the driver builds much more slowly. */
type StoredScore = [
  id: number,
  gain: number,
  reachedAt: number,
  entrantId: string | null,
  since: number,
  turn: number,
  role: Role,
  companyId: number,
  admitted: number,
  bannedAt: number | null,
  bannedUntil: number | null,
];

/** Nothing for a pilot whom the boards would not rank either. */
function toScore(stored: StoredScore, now: Date): Score | [] {
  const [id, gain, reachedAt, entrantId, since, turn, ...pilot] = stored;
  const [role, companyId, admitted, bannedAt, bannedUntil] = pilot;
  const candidate = { role, companyId, admitted: admitted === 1, bannedAt, bannedUntil };
  if (entrantId === null || obstacleToRanking(candidate, now)) return [];
  return { id, entrantId, gain, reachedAt, since, turn };
}

interface Kept {
  tally: Tally;
  recount: number;
  cursor: ScoreCursor;
}

const memoryOf = perContext(() => ({ kept: new Map<string, Kept>(), inTurn: pLimit(1) }));

function keptFor(ctx: Context, { id, recount }: CompetitionRow): Kept {
  const { kept } = memoryOf(ctx);
  const known = kept.get(id);
  if (known && known.recount >= recount) return known;
  const fresh = { tally: new Tally(), recount, cursor: new ScoreCursor(ctx.db.sql, id) };
  kept.set(id, fresh);
  return fresh;
}

function readScores({ db, clock }: Context, { id, scope }: CompetitionRow, ids: number[]): Score[] {
  const statement = prepared<StoredScore>(db.sql, selectScores(scope)).raw();
  const now = clock.now();
  return statement.all(JSON.stringify(ids), id).flatMap((row) => toScore(row, now));
}

/** The standings by the scores of now, whichever process wrote them. */
export async function liveTally(ctx: Context, row: CompetitionRow): Promise<Tally> {
  await freshenScores(ctx);
  const { tally, cursor } = keptFor(ctx, row);
  // Or a reader could wait for as long as reports keep coming.
  const until = latestMark(ctx.db.sql);
  // One step at a time for all callers, so that many of them cannot add up to a stall.
  const step = async (): Promise<boolean> => {
    await setImmediate();
    const scoreIds = cursor.next(until);
    tally.update(readScores(ctx, row, scoreIds));
    return scoreIds.length > 0;
  };
  while (await memoryOf(ctx).inTurn(step));
  return tally;
}

/** Frees the memory of all other competitions. */
export function keepTalliesOf(ctx: Context, rows: CompetitionRow[]): void {
  const { kept } = memoryOf(ctx);
  for (const id of kept.keys()) if (!rows.some((row) => row.id === id)) kept.delete(id);
}

/** For pilots who may have begun or ceased to count, which no score shows. */
export async function recountFor({ tx }: Write, pilots: { userId: string }[]): Promise<void> {
  const userIds = JSON.stringify(pilots.map(({ userId }) => userId));
  await tx.$executeRaw`
    UPDATE Competition SET recount = recount + 1 WHERE id IN (
      SELECT competitionId FROM json_each(${userIds}) CROSS JOIN CompetitionScore ON userId = value)`;
}

export async function recountClans({ tx }: Write): Promise<void> {
  await tx.competition.updateMany({
    where: { scope: 'clans', stage: { in: OPEN_STAGES } },
    data: { recount: { increment: 1 } },
  });
}
