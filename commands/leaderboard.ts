import * as z from 'zod';
import { slashCommand } from '#bot/command';
import { anyPilot, choiceOf, pilotOption } from '#bot/options';
import { respond } from '#bot/respond';
import { leaderboardView, ownPositionView, searchView } from '#bot/views/leaderboard';
import { readPilotName } from '#core/identity/accounts/account';
import { companyNameSchema } from '#core/kernel/model/account-fields';
import { phrase } from '#core/kernel/model/message';
import { parseInput } from '#core/kernel/refusal';
import { BOARD_KEYS, BOARDS, DEFAULT_BOARD } from '#core/kernel/tables/boards';
import { COMPANIES } from '#core/kernel/tables/companies';
import { PERIOD_KEYS, PERIODS } from '#core/progress/ranking/model/periods';
import { boardSchema, boardSearchSchema, periodSchema } from '#core/progress/ranking/model/schemas';

const optionsSchema = z.object({
  board: boardSchema.default(DEFAULT_BOARD),
  company: companyNameSchema.optional(),
  gainers: periodSchema.optional(),
  pilot: boardSearchSchema.shape.name.optional(),
  around_me: z.boolean().optional(),
});

const CHOICES = {
  board: BOARD_KEYS.map((board) => ({ name: BOARDS[board].label, value: board })),
  company: COMPANIES.map(({ name }) => ({ name, value: name })),
  gainers: PERIOD_KEYS.map((key) => ({ name: PERIODS[key].label, value: key })),
};

export const LeaderboardCommand = slashCommand({
  description: phrase('Show a leaderboard'),
  options: (command) =>
    command
      .addStringOption(choiceOf('board', phrase('Points, unless you pick another'), CHOICES.board))
      .addStringOption(
        choiceOf('company', phrase('Only the pilots of one company'), CHOICES.company),
      )
      .addStringOption(
        choiceOf('gainers', phrase('Who gained the most in a period'), CHOICES.gainers),
      )
      .addStringOption(pilotOption(phrase('Find a pilot by name, or by its start')))
      .addBooleanOption((option) =>
        option.setName('around_me').setDescription(phrase('Open the board at your own position')),
      ),
  suggest: anyPilot,
  run(ctx, interaction) {
    const given = interaction.options.data.map(({ name, value }) => [name, value]);
    const options = parseInput(optionsSchema, Object.fromEntries(given));
    const choice = { board: options.board, companyId: options.company, period: options.gainers };

    return respond(interaction, 'public', async () => {
      if (options.pilot)
        return searchView(ctx, choice, await readPilotName(ctx.db.read, options.pilot));
      if (options.around_me) return ownPositionView(ctx, choice, interaction.user.id);
      return leaderboardView(ctx, choice, 1);
    });
  },
});
