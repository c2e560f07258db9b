import { Command } from '@sapphire/framework';
import { respond } from '#bot/respond';
import { dailyView } from '#bot/views/daily';
import { readCalendar } from '#core/daily/calendar';
import { claimBonus } from '#core/daily/claim-bonus';
import { requireDiscordActor } from '#core/verification/discord-actor';

export class DailyCommand extends Command {
  constructor(context: Command.LoaderContext) {
    super(context, { description: 'Claim your daily login bonus' });
  }

  override registerApplicationCommands(registry: Command.Registry): void {
    registry.registerChatInputCommand((command) =>
      command.setName(this.name).setDescription(this.description),
    );
  }

  override chatInputRun(interaction: Command.ChatInputCommandInteraction): Promise<void> {
    const { ctx } = this.container;
    return respond(interaction, 'private', async () => {
      const actor = await requireDiscordActor(ctx, interaction.user.id);
      const calendar = await readCalendar(ctx, actor);
      if (!calendar.canClaim) return dailyView(calendar, "You have already claimed today's bonus.");

      const receipt = await claimBonus(ctx, actor);
      return dailyView(await readCalendar(ctx, actor), receipt);
    });
  }
}
