import { Command } from '@sapphire/framework';
import { respond } from '#bot/respond';
import { leaderboardView } from '#bot/views/leaderboard';
import { boardSchema } from '#core/ranking/model/schemas';
import { parseInput } from '#core/refusal';
import { BOARD_KEYS, BOARDS, DEFAULT_BOARD } from '#core/tables/boards';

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
        ),
    );
  }

  override chatInputRun(interaction: Command.ChatInputCommandInteraction): Promise<void> {
    const board = parseInput(boardSchema, interaction.options.getString('board') ?? DEFAULT_BOARD);
    return respond(interaction, 'public', async () =>
      leaderboardView(this.container.ctx, board, 1),
    );
  }
}
