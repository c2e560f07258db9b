import { onButton } from '../pieces';
import { respond } from '../respond';
import { verificationReply } from '../views/verification';
import { VERIFY_BUTTON } from '../views/verify-panel';

export const VERIFICATION_HANDLERS = [
  onButton(VERIFY_BUTTON, (ctx, interaction) =>
    respond(interaction, 'private', () => verificationReply(ctx, interaction.user)),
  ),
];
