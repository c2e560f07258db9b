import type { Prisma } from '#prisma/generated/client';
import { prepared } from '#prisma/sqlite';
import { notBanned } from '#core/identity/accounts/is-banned';
import type { Context } from '#core/kernel/context';
import { MINUTE_MS } from '#core/kernel/model/time';
import { siteSettings } from '#core/kernel/site-settings';
import { linkOf } from '#core/links/emulator/link';
import { getGameState, type GameState } from './game-state';

export const ACTIVE_MINUTES = 15;
const MAX_NAMES = 30;

interface Presence {
  /** The game API does not say who is `online`, but its reports show who has been `active`. */
  kind: 'online' | 'active';
  count: number;
  /** The first few. */
  names: string[];
}

export interface GameStatus {
  state: GameState;
  /** The staff's message, while the site is closed for it. */
  maintenance: string | null;
  seenAt: Date | null;
  /** Null unless the game is up. */
  presence: Presence | null;
}

/** One plain pass over the totals. Prisma would sort them all to take a few. */
const ACTIVE = 'FROM PilotTotals WHERE changedAt > ?';

async function namesOf({ db, clock }: Context, where: Prisma.UserWhereInput): Promise<string[]> {
  const pilots = await db.read.user.findMany({
    where: { ...where, ...notBanned(clock.now()) },
    select: { username: true },
    orderBy: { usernameKey: 'asc' },
  });
  return pilots.map(({ username }) => username);
}

async function readOnline(ctx: Context): Promise<Presence> {
  const { onlineIds } = linkOf(ctx);
  const names = await namesOf(ctx, {
    externalId: { in: onlineIds.slice(0, MAX_NAMES).map(String) },
  });
  return { kind: 'online', count: onlineIds.length, names };
}

async function readActive(ctx: Context): Promise<Presence> {
  const { sql } = ctx.db;
  const sinceMs = ctx.clock.now().getTime() - ACTIVE_MINUTES * MINUTE_MS;
  const count = prepared<number>(sql, `SELECT count(*) ${ACTIVE}`).pluck().get(sinceMs) ?? 0;
  const ids = prepared<string>(sql, `SELECT userId ${ACTIVE} LIMIT ${MAX_NAMES}`)
    .pluck()
    .all(sinceMs);
  return { kind: 'active', count, names: await namesOf(ctx, { id: { in: ids } }) };
}

export async function readGameStatus(ctx: Context): Promise<GameStatus> {
  const state = getGameState(ctx);
  const readPresence = ctx.settings.emulator ? readOnline : readActive;
  return {
    state,
    maintenance: siteSettings(ctx).maintenance,
    seenAt: ctx.connections.gameSeenAt,
    presence: state === 'up' ? await readPresence(ctx) : null,
  };
}
