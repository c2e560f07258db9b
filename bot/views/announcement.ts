import { time, type APIMessage, type EmbedBuilder } from 'discord.js';
import { getWarReport } from '#core/clans/wars/war-report';
import { getNews } from '#core/community/news/news-items';
import { getLiveEvent } from '#core/content/events/list-events';
import { perksOf } from '#core/content/events/model/perks';
import { notBanned } from '#core/identity/accounts/is-banned';
import { lookUpNames } from '#core/identity/accounts/look-up-names';
import type { Context } from '#core/kernel/context';
import { msg } from '#core/kernel/model/message';
import { shownName } from '#core/kernel/model/removed-pilot';
import { t } from '#core/kernel/model/translate';
import { companyName } from '#core/kernel/tables/companies';
import type { Announcement, Content } from '#core/links/announcements/announce';
import { warResultCard } from '../clans/views/wars';
import { COLORS, embed } from '../render/embed';
import { renderMessage } from '../render/message';
import { plain } from '../render/text';
import type { MessageBody } from '../rest';
import { resultEmbed } from '../competitions/posts';
import { newsEmbed } from './news';

/** `path` is the page that its title leads to. There is none for what has been withdrawn meanwhile. */
type Card = { post: EmbedBuilder; path: string } | undefined;

async function newsCard(ctx: Context, newsId: string): Promise<Card> {
  const news = await getNews(ctx, newsId);
  return news ? { post: newsEmbed(ctx, news), path: `/news/${newsId}` } : undefined;
}

async function startedEventCard(ctx: Context, eventId: string): Promise<Card> {
  const event = await getLiveEvent(ctx, eventId);
  if (!event) return undefined;
  const title = msg('announce-event-started', '{title} has started', { title: event.title });
  const perks = perksOf(event).map((perk) => `**${perk}**`);
  const post = embed(COLORS.gold)
    .setTitle(renderMessage(title))
    .setDescription([plain(event.description), perks.join(' · ')].join('\n\n').trim() || null)
    .addFields({ name: t('Ends'), value: time(new Date(event.endsAt), 'f') });
  return { post, path: '/dashboard' };
}

async function generalsCard(
  ctx: Context,
  { changes }: Content & { kind: 'generals' },
): Promise<Card> {
  const nameOf = await lookUpNames(
    ctx.db.read,
    changes.flatMap(({ userId, predecessorId }) => [userId, predecessorId]),
    notBanned(ctx.clock.now()),
  );
  const title = msg(
    'announce-generals',
    '{count, plural, one {New General} other {New Generals}}',
    {
      count: changes.length,
    },
  );
  const lines = changes.map(({ companyId, userId, predecessorId }) =>
    msg('announce-general', '{pilot} takes over from {predecessor} as General of {company}.', {
      pilot: shownName(nameOf(userId)),
      predecessor: shownName(nameOf(predecessorId)),
      company: companyName(companyId),
    }),
  );
  const post = embed(COLORS.gold)
    .setTitle(renderMessage(title))
    .setDescription(lines.map(renderMessage).join('\n'));
  return { post, path: '/leaderboards' };
}

async function cardOf(ctx: Context, content: Content): Promise<Card> {
  switch (content.kind) {
    case 'news':
      return newsCard(ctx, content.newsId);
    case 'event-started':
      return startedEventCard(ctx, content.eventId);
    case 'event-ended': {
      const title = msg('announce-event-ended', '{title} is over', { title: content.title });
      return { post: embed().setTitle(renderMessage(title)), path: '/dashboard' };
    }
    case 'war': {
      const report = await getWarReport(ctx, content.warId);
      return report && { post: warResultCard(report), path: '/leaderboards/clans' };
    }
    case 'competition-ended': {
      const { competitionId } = content;
      return {
        post: await resultEmbed(ctx, competitionId),
        path: `/competitions/${competitionId}`,
      };
    }
    case 'generals':
      return generalsCard(ctx, content);
  }
}

export async function renderAnnouncement(
  ctx: Context,
  { key, atMs, content }: Announcement,
): Promise<MessageBody | undefined> {
  const card = await cardOf(ctx, content);
  const post = card?.post.setURL(`${ctx.settings.publicUrl}${card.path}#${key}`);
  return post && { embeds: [post.setTimestamp(atMs).toJSON()] };
}

export function isAnnouncementOf({ embeds: [post] }: APIMessage, key: string): boolean {
  return post?.url?.endsWith(`#${key}`) ?? false;
}
