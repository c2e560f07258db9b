import { ButtonStyle } from 'discord.js';
import * as z from 'zod';
import { readChart } from '#core/community/competitions/chart';
import { OBSTACLES } from '#core/community/competitions/model/obstacles';
import type { CompetitionWithStandings } from '#core/community/competitions/model/schemas';
import { listCompetitions, readCompetition } from '#core/community/competitions/read-competitions';
import { authorize, type Actor } from '#core/identity/accounts/access';
import type { Context } from '#core/kernel/context';
import { msg, type Message } from '#core/kernel/model/message';
import { t } from '#core/kernel/model/translate';
import { customId } from '../custom-id';
import { button, row } from '../render/buttons';
import { embed, type Reply } from '../render/embed';
import { renderMessage } from '../render/message';
import { pageOf } from '../render/paging';
import { plain } from '../render/text';
import { chartFields } from './chart';
import {
  competitionEmbed,
  describeContest,
  standingLine,
  STANDINGS_PER_PAGE,
  timeField,
} from './embeds';

const COMPETITIONS_PER_PAGE = 5;

const pageSchema = z.coerce.number().int().min(1);

export const LIST_PAGE = customId('competition-list', { page: pageSchema });
export const STANDINGS_PAGE = customId('competition-page', { id: z.string(), page: pageSchema });
export const MY_PLACE = customId('competition-mine', { id: z.string() });

export function myPlaceRow(id: string): ReturnType<typeof row> {
  return row(button(t('My place'), MY_PLACE.format({ id }), ButtonStyle.Primary));
}

export async function listView(ctx: Context, page: number): Promise<Reply> {
  const { items, footer, buttons } = await pageOf(
    LIST_PAGE,
    page,
    async (paging) => {
      const { competitions, total } = await listCompetitions(ctx, paging);
      return { items: competitions, total };
    },
    COMPETITIONS_PER_PAGE,
  );
  const fields = items.map((competition) => {
    const { name, value } = timeField(competition);
    const lines = competition.standings.map(standingLine);
    return {
      name: plain(competition.title),
      value: [`${describeContest(competition)} · ${name} ${value}`, ...lines].join('\n'),
    };
  });
  const none = msg('no-competitions', 'There are no competitions yet.');

  const list = embed()
    .setTitle(t('Competitions'))
    .setURL(`${ctx.settings.publicUrl}/competitions`)
    .setDescription(fields.length === 0 ? renderMessage(none) : null)
    .addFields(fields)
    .setFooter(footer);
  return { embeds: [list], components: buttons };
}

/** `userId` marks a pilot's own row. */
export async function standingsView(
  ctx: Context,
  id: string,
  page: number,
  userId?: string,
): Promise<Reply> {
  const { items, footer, buttons } = await pageOf(
    { format: (turned) => STANDINGS_PAGE.format({ id, ...turned }) },
    page,
    async (paging) => {
      const competition = await readCompetition(ctx, id, paging, userId);
      return { items: [competition], total: competition.total };
    },
    STANDINGS_PER_PAGE,
  );
  const chart = page === 1 ? chartFields(await readChart(ctx, id)) : [];
  return {
    embeds: items.map((competition) =>
      competitionEmbed(ctx, competition).addFields(chart).setFooter(footer),
    ),
    components: [...buttons, myPlaceRow(id)],
  };
}

function describeOwnPlace({ scope, total, own, obstacle }: CompetitionWithStandings): Message[] {
  if (obstacle) return [OBSTACLES[obstacle]];
  if (!own?.position)
    return [
      msg(
        'competition-unplaced',
        '{scope, select, pilots {You have} clans {Your clan has} other {Your company has}} no gain in this competition.',
        { scope },
      ),
    ];

  const { position, gain, contribution } = own;
  const place = msg(
    'competition-place',
    '{scope, select, pilots {You are} clans {Your clan is} other {Your company is}} number {position, number} of {total, number}, with a gain of {gain, number}.',
    { scope, position, total, gain },
  );
  return contribution === null
    ? [place]
    : [place, msg('competition-part', 'Your part is {contribution, number}.', { contribution })];
}

/** The page of the standings that the pilot, or their team, is on. */
export async function ownPlaceView(ctx: Context, actor: Actor, id: string): Promise<Reply> {
  const { id: userId } = await authorize(ctx, actor, 'verified');
  const competition = await readCompetition(ctx, id, { page: 1, limit: 1 }, userId);
  const content = describeOwnPlace(competition).map(renderMessage).join(' ');
  const position = competition.own?.position;
  if (!position) return { content };
  const page = Math.ceil(position / STANDINGS_PER_PAGE);
  return { content, ...(await standingsView(ctx, id, page, userId)) };
}
