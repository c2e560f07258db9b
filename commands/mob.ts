import { Subcommand } from '@sapphire/plugin-subcommands';
import type { SlashCommandStringOption } from 'discord.js';
import { respond, suggest } from '#bot/respond';
import { mobChangeView, mobView } from '#bot/views/mob';
import { getMobNamed, listMobs } from '#core/mobs/find-mobs';
import { mobLabel, searchMobs } from '#core/mobs/model/mob';
import { MAX_MOB_REWARD, MOB_REWARD_KEYS, mobRewardsSchema } from '#core/mobs/model/schemas';
import { setMobRewards } from '#core/mobs/set-mob-rewards';
import { parseInput } from '#core/refusal';
import { requireDiscordActor } from '#core/verification/discord-actor';

function mobOption(option: SlashCommandStringOption): SlashCommandStringOption {
  return option
    .setName('mob')
    .setDescription('Its name, or its id in the game')
    .setRequired(true)
    .setAutocomplete(true);
}

export class MobCommand extends Subcommand {
  constructor(context: Subcommand.LoaderContext) {
    super(context, {
      description: 'Mob rewards (site admins)',
      subcommands: [
        { name: 'view', chatInputRun: 'view' },
        { name: 'set', chatInputRun: 'set' },
      ],
    });
  }

  override registerApplicationCommands(registry: Subcommand.Registry): void {
    registry.registerChatInputCommand((command) =>
      command
        .setName(this.name)
        .setDescription(this.description)
        .addSubcommand((view) =>
          view.setName('view').setDescription("Show a mob's rewards").addStringOption(mobOption),
        )
        .addSubcommand((set) => {
          set.setName('set').setDescription("Change a mob's rewards").addStringOption(mobOption);
          for (const key of MOB_REWARD_KEYS) {
            set.addIntegerOption((option) =>
              option
                .setName(key)
                .setDescription(`The ${key} for one kill`)
                .setMinValue(0)
                .setMaxValue(MAX_MOB_REWARD),
            );
          }
          return set;
        }),
    );
  }

  view(interaction: Subcommand.ChatInputCommandInteraction): Promise<void> {
    const { ctx } = this.container;
    return respond(interaction, 'private', async () => {
      const actor = await requireDiscordActor(ctx, interaction.user.id);
      const mob = await getMobNamed(ctx, actor, interaction.options.getString('mob', true));
      return mobView(mob, ctx.settings.publicUrl);
    });
  }

  set(interaction: Subcommand.ChatInputCommandInteraction): Promise<void> {
    const { ctx } = this.container;
    const { options, user } = interaction;
    return respond(interaction, 'private', async () => {
      const actor = await requireDiscordActor(ctx, user.id);
      const mob = await getMobNamed(ctx, actor, options.getString('mob', true));
      const given = MOB_REWARD_KEYS.map((key) => [key, options.getInteger(key) ?? undefined]);
      const rewards = parseInput(mobRewardsSchema.partial(), Object.fromEntries(given));
      const change = await setMobRewards(ctx, actor, mob._id, rewards);
      return mobChangeView(change, ctx.settings.publicUrl);
    });
  }

  override async autocompleteRun(interaction: Subcommand.AutocompleteInteraction): Promise<void> {
    const { ctx } = this.container;
    const mobs = await listMobs(ctx, await requireDiscordActor(ctx, interaction.user.id));
    await suggest(interaction, searchMobs(mobs, interaction.options.getFocused()).map(mobLabel));
  }
}
