import { requirePosition } from '#core/ranking/boards';
import { requireDiscordActor } from '#core/verification/discord-actor';
import { onButton } from '../pieces';
import { turnPage } from '../respond';
import { BOARD_PAGE, leaderboardView, MY_POSITION, pageOf } from '../views/leaderboard';

export const LEADERBOARD_HANDLERS = [
  onButton(BOARD_PAGE, (ctx, interaction, { board, page }) =>
    turnPage(interaction, async () => leaderboardView(ctx, board, page)),
  ),

  onButton(MY_POSITION, (ctx, interaction, { board }) =>
    turnPage(interaction, async () => {
      const { userId } = await requireDiscordActor(ctx, interaction.user.id);
      return leaderboardView(ctx, board, pageOf(await requirePosition(ctx, userId, board)), userId);
    }),
  ),
];
