import { isBanned } from '#core/identity/accounts/is-banned';
import { GAME_BAN } from '#core/links/import/emulator/bans';
import { markImported, wasImported } from '#core/links/import/ledger';
import { heldBan } from '../held-ban';
import { toGameTime, type Game } from '../database';
import { fitText, WIDTHS } from '../fit-text';
import { lookUp, record } from '../game-ledger';
import { ensurePilot } from './account';

/** `end_date` cannot be null. */
const NO_END = new Date('9999-12-31T00:00:00Z');

export interface Kick {
  gameId: number;
  reason: string;
}

async function findOpenBans(game: Game, gameId: number): Promise<number[]> {
  const rows = await game.rows<{ id: number }>(
    `SELECT id FROM server_bans WHERE userId = ? AND typeId = ${GAME_BAN} AND ended = 0`,
    [gameId],
  );
  return rows.map(({ id }) => id);
}

export async function isBannedInGame(game: Game, gameId: number): Promise<boolean> {
  return (await findOpenBans(game, gameId)).length > 0;
}

/** Leaves the pilot with this ban or none. A ban from the game's chat that no poll has brought stays. */
export function replaceBan(
  game: Game,
  { id: userId, gameId }: { id: string; gameId: number },
  ban: { reason: string; until: Date | null } | null,
): Promise<void> {
  return game.transaction(async () => {
    const open = await findOpenBans(game, gameId);
    const last = await lookUp(game, 'ban', userId);
    const kept = ban ? open.find((id) => id === last) : undefined;
    const known = open.filter(
      (id) => id === last || wasImported(game.ctx.db.sql, 'ban', String(id)),
    );
    for (const id of known)
      if (id !== kept) await game.run('UPDATE server_bans SET ended = 1 WHERE id = ?', [id]);
    if (!ban) return;

    const terms = {
      reason: fitText(ban.reason, WIDTHS.text),
      end_date: toGameTime(ban.until ?? NO_END),
    };
    if (kept) {
      await game.run('UPDATE server_bans SET ? WHERE id = ?', [terms, kept]);
      return;
    }
    const { insertId } = await game.run('INSERT INTO server_bans SET ?', [
      { userId: gameId, modId: 0, typeId: GAME_BAN, ended: 0, ...terms },
    ]);
    await record(game, 'ban', userId, insertId);
  });
}

export async function writeBan(game: Game, userId: string): Promise<Kick | undefined> {
  const { db, clock } = game.ctx;
  const pilot = await ensurePilot(game, userId);
  if (!pilot) return undefined;
  if (!isBanned(pilot, clock.now())) {
    await replaceBan(game, pilot, null);
    return undefined;
  }

  const reason = pilot.banReason ?? '';
  await replaceBan(game, pilot, { reason, until: pilot.bannedUntil });
  await db.write((tx) => markImported(tx, 'held-ban', [heldBan(pilot)]));
  return { gameId: pilot.gameId, reason: `You are banned. ${reason}`.trim() };
}
