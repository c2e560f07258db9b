import { ButtonStyle } from 'discord.js';
import * as z from 'zod';
import type { Context } from '#core/context';
import { formatCount, formatWhole } from '#core/model/format';
import { readBoard } from '#core/ranking/boards';
import { boardSchema } from '#core/ranking/model/schemas';
import { BOARDS, type Board } from '#core/tables/boards';
import { customId } from '../custom-id';
import { boardLine } from '../render/board-line';
import { button, row } from '../render/buttons';
import { embed, type Reply } from '../render/embed';

const PAGE_SIZE = 10;

export const BOARD_PAGE = customId('board-page', {
  board: boardSchema,
  page: z.coerce.number().int(),
});
export const MY_POSITION = customId('my-position', { board: boardSchema });

export function pageOf(position: number): number {
  return Math.ceil(position / PAGE_SIZE);
}

export function leaderboardView(
  ctx: Context,
  board: Board,
  wantedPage: number,
  markedUserId?: string,
): Reply {
  // The board may have shrunk since the button was made.
  const lastPage = Math.max(pageOf(ctx.snapshots.current()?.pilotCount() ?? 0), 1);
  const page = Math.min(Math.max(wantedPage, 1), lastPage);
  const { rows, pilotCount, snapshot } = readBoard(ctx, board, { page, limit: PAGE_SIZE });
  const lines = rows.map(
    (pilot) => boardLine(pilot) + (pilot.userId === markedUserId ? ' ◀ you' : ''),
  );

  return {
    embeds: [
      embed()
        .setTitle(`Leaderboard: ${BOARDS[board].label}`)
        .setURL(`${ctx.settings.publicUrl}/leaderboards`)
        .setDescription(lines.join('\n') || 'No results found.')
        .setFooter({
          text: `Page ${formatWhole(page)} of ${formatWhole(lastPage)} · ${formatCount(pilotCount, 'pilot')}`,
        })
        .setTimestamp(snapshot?.takenAt ?? null),
    ],
    components: [
      row(
        button('Previous', BOARD_PAGE.format({ board, page: page - 1 })).setDisabled(page === 1),
        button('Next', BOARD_PAGE.format({ board, page: page + 1 })).setDisabled(page === lastPage),
        button('My position', MY_POSITION.format({ board }), ButtonStyle.Primary),
      ),
    ],
  };
}
