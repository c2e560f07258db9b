import { Command } from '@sapphire/framework';
import { embed } from '#bot/render/embed';
import { respond } from '#bot/respond';
import { chooseCompany } from '#core/accounts/choose-company';
import { companyNameSchema } from '#core/accounts/model/fields';
import { parseInput } from '#core/refusal';
import { COMPANIES, companyColor, companyName } from '#core/tables/companies';
import { requireDiscordActor } from '#core/verification/discord-actor';

export class CompanyCommand extends Command {
  constructor(context: Command.LoaderContext) {
    super(context, { description: 'Choose the company that you fly for. The choice is final' });
  }

  override registerApplicationCommands(registry: Command.Registry): void {
    registry.registerChatInputCommand((command) =>
      command
        .setName(this.name)
        .setDescription(this.description)
        .addStringOption((option) =>
          option
            .setName('name')
            .setDescription('The company')
            .setRequired(true)
            .addChoices(
              COMPANIES.map(({ name, fullName }) => ({
                name: `${name} (${fullName})`,
                value: name,
              })),
            ),
        ),
    );
  }

  override chatInputRun(interaction: Command.ChatInputCommandInteraction): Promise<void> {
    const { ctx } = this.container;
    return respond(interaction, 'private', async () => {
      const companyId = parseInput(companyNameSchema, interaction.options.getString('name'));
      await chooseCompany(ctx, await requireDiscordActor(ctx, interaction.user.id), { companyId });
      const welcome = embed(companyColor(companyId))
        .setTitle(`Welcome to ${companyName(companyId)}`)
        .setDescription(
          `Your ship is ready at ${ctx.settings.publicUrl}. You join the boards at the next full hour.`,
        );
      return { embeds: [welcome] };
    });
  }
}
