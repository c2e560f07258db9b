import { Command, type Args } from '@sapphire/framework';
import type { Message } from 'discord.js';
import { DIRECT_MESSAGES_CLOSED, hasCode } from '#bot/discord-errors';
import { respond } from '#bot/respond';
import { verificationReply } from '#bot/views/verification';

export class VerifyCommand extends Command {
  constructor(context: Command.LoaderContext) {
    // The alias lets a pilot paste the verify page's text after a mention of the bot.
    super(context, {
      description: 'Link your Discord account to your pilot',
      aliases: ['!verify'],
    });
  }

  override registerApplicationCommands(registry: Command.Registry): void {
    registry.registerChatInputCommand((command) =>
      command
        .setName(this.name)
        .setDescription(this.description)
        .addStringOption((option) =>
          option
            .setName('user_id')
            .setDescription('The id on the verify page. Leave it out to get a link instead'),
        ),
    );
  }

  override chatInputRun(interaction: Command.ChatInputCommandInteraction): Promise<void> {
    const userId = interaction.options.getString('user_id');
    return respond(interaction, 'private', () =>
      verificationReply(this.container.ctx, interaction.user, userId),
    );
  }

  override async messageRun(message: Message, args: Args): Promise<void> {
    const reply = await verificationReply(
      this.container.ctx,
      message.author,
      args.nextMaybe().unwrapOr(null),
    );
    try {
      await message.author.send(reply);
    } catch (error) {
      if (!hasCode(error, ...DIRECT_MESSAGES_CLOSED)) throw error;
      await message.reply(
        'Your direct messages are closed. Use `/verify` instead: only you see its answer.',
      );
      return;
    }
    if (message.inGuild()) await message.reply('I have sent you a direct message.');
  }
}
