import type { Context } from '#core/context';
import { pageWindow } from '#core/model/paging';
import { conflict, notFound } from '#core/refusal';
import { DEFAULT_BOARD, type Board } from '#core/tables/boards';
import type { BoardQuery, BoardRow, HallOfFame, HallOfFameEntry } from './model/schemas';
import { getPilotRank } from './standing';

const HALL_OF_FAME_SIZE = 20;

export interface BoardPage {
  rows: BoardRow[];
  pilotCount: number;
  /** Missing until the first ranking has been taken. */
  snapshot?: { id: string; takenAt: Date };
}

export function readBoard(
  { snapshots, clock }: Context,
  board: Board,
  query: BoardQuery,
): BoardPage {
  const snapshot = query.snapshot ? snapshots.get(query.snapshot) : snapshots.current();
  if (query.snapshot && !snapshot)
    throw notFound('That ranking has been replaced. Start again from the first page.');
  return {
    rows: snapshot?.rows(board, pageWindow(query), clock.now()) ?? [],
    pilotCount: snapshot?.pilotCount() ?? 0,
    snapshot,
  };
}

/** Refuses with the reason if the pilot is not ranked. */
export async function requirePosition(ctx: Context, userId: string, board: Board): Promise<number> {
  const { unranked } = await getPilotRank(ctx, { userId });
  const position = unranked ? undefined : ctx.snapshots.current()?.positionOf(userId, board);
  if (position === undefined) throw conflict(unranked?.message ?? 'You are not on this board.');
  return position;
}

export async function readHallOfFame(ctx: Context, userId: string): Promise<HallOfFame> {
  const { position } = await getPilotRank(ctx, { userId });
  const entries = (page: number, limit: number): HallOfFameEntry[] =>
    readBoard(ctx, DEFAULT_BOARD, { page, limit }).rows.map(({ total, ...row }) => ({
      ...row,
      rankPoints: total,
    }));
  return {
    users: entries(1, HALL_OF_FAME_SIZE),
    user: position === null ? null : (entries(position, 1)[0] ?? null),
  };
}
