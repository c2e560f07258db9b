import { requireAccount } from '#core/identity/accounts/account';
import type { Context } from '#core/kernel/context';
import { pageWindow } from '#core/kernel/model/paging';
import { conflict, notFound, Refusal } from '#core/kernel/refusal';
import { DEFAULT_BOARD, type Board } from '#core/kernel/tables/boards';
import { companyName } from '#core/kernel/tables/companies';
import { whyUnranked } from './eligibility';
import {
  MAX_MATCHES,
  type BoardChoice,
  type BoardQuery,
  type BoardRow,
  type CompanyStanding,
  type HallOfFame,
  type HallOfFameEntry,
} from './model/schemas';
import { snapshotsOf } from './snapshot-store';
import { standingOf } from './standing';

const HALL_OF_FAME_SIZE = 20;
const NEIGHBOURS_EACH_WAY = 5;

type PageQuery = Omit<BoardQuery, 'companyId'> & Omit<BoardChoice, 'board'>;

export interface BoardPage<Rows = BoardRow[]> {
  rows: Rows;
  /** Missing until the first ranking has been taken. */
  snapshot?: { id: string; takenAt: Date };
}

export function readBoardAsJson(ctx: Context, board: Board, query: PageQuery): BoardPage<string> {
  const snapshot = query.snapshot
    ? snapshotsOf(ctx).get(query.snapshot)
    : snapshotsOf(ctx).current();
  if (query.snapshot && !snapshot)
    throw notFound(
      'ranking-replaced',
      'That ranking has been replaced. Start again from the first page.',
    );
  const list = snapshot?.board({ board, companyId: query.companyId, period: query.period });
  return { rows: list?.rowsAsJson(pageWindow(query), ctx.clock.now()) ?? '[]', snapshot };
}

export function readBoard(ctx: Context, board: Board, query: PageQuery): BoardPage {
  const { rows, snapshot } = readBoardAsJson(ctx, board, query);
  return { rows: JSON.parse(rows) as BoardRow[], snapshot };
}

export function countPilotsOn(ctx: Context, choice: BoardChoice): number {
  return snapshotsOf(ctx).current()?.board(choice).count() ?? 0;
}

export interface Matches {
  rows: BoardRow[];
  hasMore: boolean;
  /** The row of the pilot whose whole name was given. */
  exact?: BoardRow;
}

export function searchBoard(ctx: Context, choice: BoardChoice, name: string): Matches {
  const list = snapshotsOf(ctx).current()?.board(choice);
  // The spare ones stand in for pilots who have been banned since the ranking.
  const { best = [], exact } = list?.search(name, 2 * MAX_MATCHES, ctx.clock.now()) ?? {};

  // No longer search could single out the exact name, so it always gets a place.
  const others = best.filter(({ userId }) => userId !== exact?.userId);
  const found = exact ? [exact, ...others] : others;
  const rows = found.slice(0, MAX_MATCHES).sort((one, other) => one.position - other.position);
  return { rows, hasMore: found.length > MAX_MATCHES, exact };
}

/** The caller's position. Refuses with the reason if they are not on the board. */
export async function requirePosition(
  ctx: Context,
  userId: string,
  choice: BoardChoice,
): Promise<number> {
  const account = await requireAccount(ctx.db.read, userId);
  const snapshot = snapshotsOf(ctx).current();
  const standing = standingOf(ctx, account, snapshot);
  if (!standing)
    throw new Refusal('conflict', whyUnranked(account, ctx.clock.now(), 'self').message);
  if (choice.companyId && choice.companyId !== standing.companyId)
    throw conflict('not-on-company-board', 'You are not on the board of {company}.', {
      company: companyName(choice.companyId),
    });

  const position = snapshot?.board(choice).positionOf(userId);
  if (position === undefined)
    throw conflict('not-among-gainers', 'You are not among the top gainers of this period.');
  return position;
}

export async function readNeighbours(
  ctx: Context,
  userId: string,
  choice: BoardChoice,
): Promise<BoardRow[]> {
  const position = await requirePosition(ctx, userId, choice);
  const skip = Math.max(position - NEIGHBOURS_EACH_WAY - 1, 0);
  const window = { skip, take: position + NEIGHBOURS_EACH_WAY - skip };
  return snapshotsOf(ctx).current()?.board(choice).rows(window, ctx.clock.now()) ?? [];
}

export async function readHallOfFame(ctx: Context, userId: string): Promise<HallOfFame> {
  const account = await requireAccount(ctx.db.read, userId);
  const snapshot = snapshotsOf(ctx).current();
  const list = snapshot?.board({ board: DEFAULT_BOARD });
  const position = standingOf(ctx, account, snapshot) && list?.positionOf(userId);
  const entries = (skip: number, take: number): HallOfFameEntry[] =>
    (list?.rows({ skip, take }, ctx.clock.now()) ?? []).map(({ total, ...row }) => ({
      ...row,
      rankPoints: total,
    }));
  return {
    users: entries(0, HALL_OF_FAME_SIZE),
    user: position ? (entries(position - 1, 1)[0] ?? null) : null,
  };
}

/** Empty until the first ranking has been taken. */
export function readCompanyStandings(ctx: Context): CompanyStanding[] {
  return snapshotsOf(ctx).current()?.companies(ctx.clock.now()) ?? [];
}
