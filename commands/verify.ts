import type { Args } from '@sapphire/framework';
import type { Message } from 'discord.js';
import { slashCommand } from '#bot/command';
import { DIRECT_MESSAGES_CLOSED, hasCode } from '#bot/discord-errors';
import { optionalText } from '#bot/options';
import { respond } from '#bot/respond';
import { verificationReply } from '#bot/views/verification';

const SlashVerify = slashCommand({
  description: 'Link your Discord account to your pilot',
  // Lets a pilot paste the verify page's text after a mention of the bot.
  aliases: ['!verify'],
  options: (command) =>
    command.addStringOption(
      optionalText('user_id', 'The id on the verify page. Leave it out to get a link instead'),
    ),
  run: (ctx, interaction) =>
    respond(interaction, 'private', () =>
      verificationReply(ctx, interaction.user, interaction.options.getString('user_id')),
    ),
});

export class VerifyCommand extends SlashVerify {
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
