import { onButton } from '../pieces';
import { turnPage } from '../respond';
import { BOARD_PAGE, leaderboardView, MY_POSITION, ownPositionView } from '../views/leaderboard';

export const LEADERBOARD_HANDLERS = [
  onButton(BOARD_PAGE, (ctx, interaction, { page, ...choice }) =>
    turnPage(interaction, async () => leaderboardView(ctx, choice, page)),
  ),

  onButton(MY_POSITION, (ctx, interaction, choice) =>
    turnPage(interaction, () => ownPositionView(ctx, choice, interaction.user.id)),
  ),
];
