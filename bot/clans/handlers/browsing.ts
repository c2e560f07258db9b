import { updateAsPilot } from '../../as-pilot';
import { onButton, onSelect } from '../../pieces';
import { respond, turnPage } from '../../respond';
import { BOARD_PAGE, LOG_PAGE, MEMBERS_PAGE, NEWS_PAGE, SHOW_CLAN } from '../controls';
import { boardView, infoView } from '../views/directory';
import { logView, membersView, newsView } from '../views/own-clan';

const PRIVATE_LISTS = [
  [MEMBERS_PAGE, membersView],
  [NEWS_PAGE, newsView],
  [LOG_PAGE, logView],
] as const;

export const BROWSING_HANDLERS = [
  onSelect(SHOW_CLAN, (ctx, interaction) =>
    respond(interaction, 'private', () => infoView(ctx, interaction.values.join())),
  ),

  onButton(BOARD_PAGE, (ctx, interaction, { page }) =>
    turnPage(interaction, () => boardView(ctx, page)),
  ),

  ...PRIVATE_LISTS.map(([id, view]) =>
    onButton(id, (ctx, interaction, { page }) =>
      updateAsPilot(ctx, interaction, (actor) => view(ctx, actor, page)),
    ),
  ),
];
