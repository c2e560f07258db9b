import type { Reader } from '#prisma/database';
import type { ClanNews } from '#prisma/generated/client';
import { requireClan } from '#core/clans/directory/find-clans';
import { descriptionVersion } from '#core/clans/management/own-clan';
import { listNews } from '#core/clans/news/news';
import { authorize, type Actor } from '#core/identity/accounts/access';
import { administer } from '#core/identity/audit/administer';
import type { Context } from '#core/kernel/context';
import { notFound } from '#core/kernel/refusal';
import { checkVersion, versionOf } from '#core/kernel/versions';
import type { ClanTexts, DescriptionEdit, NewsEdit, NewsOfClan } from './model/clan-texts';

type NewsText = Pick<ClanNews, 'title' | 'content'>;

const textOf = ({ title, content }: NewsText): NewsText => ({ title, content });

async function requireNews(reader: Reader, { id: clanId, newsId }: NewsOfClan): Promise<ClanNews> {
  const news = await reader.clanNews.findMany({ where: { clanId } });
  const item = news.find(({ id }) => String(id) === newsId);
  if (!item) throw notFound('unknown-news-of-clan', 'That clan has no such news.');
  return item;
}

export async function getClanTexts(ctx: Context, actor: Actor, clanId: string): Promise<ClanTexts> {
  await authorize(ctx, actor, 'clans.moderate');
  const clan = await requireClan(ctx.db.read, clanId);
  const news = await listNews(ctx.db.read, clanId);
  return {
    description: clan.description,
    version: descriptionVersion(clan),
    news: news.map((item) => ({ ...item, version: versionOf(textOf(item)) })),
  };
}

export function editClanDescription(
  ctx: Context,
  actor: Actor,
  clanId: string,
  { description, version }: DescriptionEdit,
): Promise<void> {
  return administer(ctx, actor, 'clans.moderate', async ({ tx, audit, emit }) => {
    const clan = await requireClan(tx, clanId);
    const before = { description: clan.description };
    checkVersion(version, before, { description });
    if (description === clan.description) return;

    await tx.clan.update({ where: { id: clanId }, data: { description } });
    emit({ kind: 'clan-edited', clan });
    emit({ kind: 'clan-moderated', clan, change: 'descriptionEdited' });
    await audit({ action: 'clan.edit', subject: clan.name, before, after: { description } });
  });
}

export function editClanNews(
  ctx: Context,
  actor: Actor,
  which: NewsOfClan,
  { version, ...after }: NewsEdit,
): Promise<void> {
  return administer(ctx, actor, 'clans.moderate', async ({ tx, audit, emit }) => {
    const clan = await requireClan(tx, which.id);
    const item = await requireNews(tx, which);
    const before = textOf(item);
    checkVersion(version, before, after);
    if (versionOf(before) === versionOf(after)) return;

    await tx.clanNews.update({ where: { id: item.id }, data: after });
    emit({ kind: 'clan-moderated', clan, change: 'newsEdited' });
    await audit({ action: 'clan.edit-news', subject: clan.name, before, after });
  });
}

export function removeClanNews(ctx: Context, actor: Actor, which: NewsOfClan): Promise<void> {
  return administer(ctx, actor, 'clans.moderate', async ({ tx, audit, emit }) => {
    const clan = await requireClan(tx, which.id);
    const item = await requireNews(tx, which);
    await tx.clanNews.delete({ where: { id: item.id } });
    emit({ kind: 'clan-moderated', clan, change: 'newsRemoved' });
    await audit({ action: 'clan.remove-news', subject: clan.name, before: textOf(item) });
  });
}
