import { listDiplomacy } from '#core/clans/diplomacy/list-diplomacy';
import { otherClanId } from '#core/clans/diplomacy/relation';
import { requireClanNamed } from '#core/clans/directory/find-clans';
import { authorizeClanAdmin } from '#core/clans/directory/membership';
import { diplomacyTypeSchema } from '#core/clans/model/fields';
import { cancellationWarning, DIPLOMACY_LABELS } from '#core/clans/model/wording';
import { requireDiscordActor } from '#core/identity/verification/discord-actor';
import { phrase } from '#core/kernel/model/message';
import { t } from '#core/kernel/model/translate';
import { notFound, parseInput } from '#core/kernel/refusal';
import { respondAsPilot } from '../../as-pilot';
import type { SubcommandDefinition } from '../../command';
import { choiceOf, optionalText, suggestedText } from '../../options';
import { respond } from '../../respond';
import { CONFIRM_CANCELLATION, PROPOSAL_FORM } from '../controls';
import { form } from '../forms';
import { submitProposal } from '../submissions';
import { anyClan, clanInDiplomacy } from '../suggestions';
import { confirmation, say } from '../views/parts';
import { diplomacyView } from '../views/pending';

const TYPES = Object.entries(DIPLOMACY_LABELS).map(([value, name]) => ({ name, value }));

export const DIPLOMACY: SubcommandDefinition[] = [
  {
    name: 'list',
    description: phrase("List your clan's wars, alliances and open requests"),
    run: (ctx, interaction) =>
      respondAsPilot(ctx, interaction, (actor) => diplomacyView(ctx, actor)),
  },
  {
    name: 'propose',
    description: phrase('Clan admins: ask another clan for a war or an alliance'),
    options: (builder) =>
      builder
        .addStringOption(suggestedText('clan', phrase('Its name or tag')))
        .addStringOption(choiceOf('type', phrase('An alliance, unless you choose war'), TYPES))
        .addStringOption(optionalText('reason', phrase('Leave it out to write it in a form'))),
    suggest: anyClan,
    async run(ctx, interaction) {
      const { options, user } = interaction;
      const actor = await requireDiscordActor(ctx, user.id);
      const { clanId } = await authorizeClanAdmin(ctx, actor);
      const { _id: toClanId } = await requireClanNamed(ctx, options.getString('clan', true));
      const type = parseInput(diplomacyTypeSchema, options.getString('type') ?? 'alliance');
      const reason = options.getString('reason');
      if (reason) {
        return respond(interaction, 'private', async () =>
          say(await submitProposal(ctx, actor, { toClanId, type, reason })),
        );
      }
      const id = PROPOSAL_FORM.format({ toClanId, type, clanId });
      const title = type === 'war' ? t('War request') : t('Alliance request');
      return interaction.showModal(form(id, title, { reason }));
    },
  },
  {
    name: 'cancel',
    description: phrase('Clan admins: end a war or an alliance, or cancel a request'),
    options: (builder) =>
      builder.addStringOption(suggestedText('clan', phrase("The other clan's name or tag"))),
    suggest: clanInDiplomacy,
    run: (ctx, interaction) =>
      respondAsPilot(ctx, interaction, async (actor) => {
        const { clanId } = await authorizeClanAdmin(ctx, actor);
        const relations = await listDiplomacy(ctx, actor, 'all');
        const { _id, name } = await requireClanNamed(
          ctx,
          interaction.options.getString('clan', true),
        );
        const relation = relations.find((one) => otherClanId(one, clanId) === _id);
        if (!relation)
          throw notFound('no-diplomacy-with-clan', 'Your clan has no diplomacy with {name}.', {
            name,
          });
        return confirmation(
          cancellationWarning(relation),
          t('Yes, cancel it'),
          CONFIRM_CANCELLATION.format({ id: relation._id, status: relation.status, clanId }),
        );
      }),
  },
];
