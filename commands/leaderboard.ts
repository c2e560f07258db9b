import { Command } from '@sapphire/framework';
import * as z from 'zod';
import { pilotOption, suggestPilots } from '#bot/pilot-option';
import { respond } from '#bot/respond';
import { leaderboardView, ownPositionView, searchView } from '#bot/views/leaderboard';
import { companyNameSchema } from '#core/accounts/model/fields';
import { PERIOD_KEYS, PERIODS, periodSchema } from '#core/history/model/periods';
import { boardSchema, boardSearchSchema } from '#core/ranking/model/schemas';
import { parseInput } from '#core/refusal';
import { BOARD_KEYS, BOARDS, DEFAULT_BOARD } from '#core/tables/boards';
import { COMPANIES } from '#core/tables/companies';

const optionsSchema = z.object({
  board: boardSchema.default(DEFAULT_BOARD),
  company: companyNameSchema.optional(),
  gainers: periodSchema.optional(),
  pilot: boardSearchSchema.shape.name.optional(),
  around_me: z.boolean().optional(),
});

export class LeaderboardCommand extends Command {
  constructor(context: Command.LoaderContext) {
    super(context, { description: 'Show a leaderboard' });
  }

  override registerApplicationCommands(registry: Command.Registry): void {
    registry.registerChatInputCommand((command) =>
      command
        .setName(this.name)
        .setDescription(this.description)
        .addStringOption((option) =>
          option
            .setName('board')
            .setDescription('Points, unless you pick another')
            .addChoices(BOARD_KEYS.map((board) => ({ name: BOARDS[board].label, value: board }))),
        )
        .addStringOption((option) =>
          option
            .setName('company')
            .setDescription('Only the pilots of one company')
            .addChoices(COMPANIES.map(({ name }) => ({ name, value: name }))),
        )
        .addStringOption((option) =>
          option
            .setName('gainers')
            .setDescription('Who gained the most in a period')
            .addChoices(PERIOD_KEYS.map((key) => ({ name: PERIODS[key].label, value: key }))),
        )
        .addStringOption(pilotOption('Find a pilot by name, or by its start'))
        .addBooleanOption((option) =>
          option.setName('around_me').setDescription('Open the board at your own position'),
        ),
    );
  }

  override chatInputRun(interaction: Command.ChatInputCommandInteraction): Promise<void> {
    const { ctx } = this.container;
    const given = interaction.options.data.map(({ name, value }) => [name, value]);
    const options = parseInput(optionsSchema, Object.fromEntries(given));
    const choice = { board: options.board, companyId: options.company, period: options.gainers };

    return respond(interaction, 'public', async () => {
      if (options.pilot) return searchView(ctx, choice, options.pilot);
      if (options.around_me) return ownPositionView(ctx, choice, interaction.user.id);
      return leaderboardView(ctx, choice, 1);
    });
  }

  override autocompleteRun(interaction: Command.AutocompleteInteraction): Promise<void> {
    return suggestPilots(this.container.ctx, interaction);
  }
}
