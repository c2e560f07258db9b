import { setActiveTitleByName } from '#core/titles/choose-by-name';
import { requireDiscordActor } from '#core/verification/discord-actor';
import { onButton, onSelect } from '../pieces';
import { update } from '../respond';
import { TITLE_PAGE, TITLE_PICK, titlesView } from '../views/titles';

export const TITLE_HANDLERS = [
  onButton(TITLE_PAGE, (ctx, interaction, place) =>
    update(interaction, async () =>
      titlesView(ctx, await requireDiscordActor(ctx, interaction.user.id), place),
    ),
  ),

  onSelect(TITLE_PICK, (ctx, interaction, place) =>
    update(interaction, async () => {
      const actor = await requireDiscordActor(ctx, interaction.user.id);
      await setActiveTitleByName(ctx, actor, interaction.values[0] ?? '');
      return titlesView(ctx, actor, place);
    }),
  ),
];
