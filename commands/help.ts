import { Command } from '@sapphire/framework';
import { respond } from '#bot/respond';
import { helpView } from '#bot/views/help';
import { audiencesOf } from '#core/verification/discord-audiences';

export class HelpCommand extends Command {
  constructor(context: Command.LoaderContext) {
    super(context, { description: 'List the commands that you can use' });
  }

  override registerApplicationCommands(registry: Command.Registry): void {
    registry.registerChatInputCommand({ name: this.name, description: this.description });
  }

  override chatInputRun(interaction: Command.ChatInputCommandInteraction): Promise<void> {
    const { ctx } = this.container;
    // Discord's answer to the registration is kept here, with the ids that mentions need.
    const registered = [...interaction.client.application.commands.cache.values()];
    return respond(interaction, 'private', async () =>
      helpView(ctx, registered, await audiencesOf(ctx, interaction.user.id)),
    );
  }
}
