import { pathOfPicture } from '#core/community/pictures/site-pictures';
import type { Context } from '#core/kernel/context';
import { inLanguage } from '#core/kernel/in-language';
import { hidesPath } from '#core/kernel/model/features';
import { t } from '#core/kernel/model/translate';
import { explain } from '#core/kernel/refusal';
import { siteSettings } from '#core/kernel/site-settings';
import {
  describeClanBoard,
  describeCompanyBoard,
  describeCompetitionList,
  describeNewsList,
  describePilotBoard,
} from './lists';
import {
  describeClan,
  describeCompetition,
  describeNews,
  describePilot,
  type Subject,
} from './subjects';

/** What Discord and others show for a pasted link. The texts are plain, and the addresses absolute. */
export interface LinkPreview {
  siteName: string;
  title: string;
  description: string;
  url: string;
  picture: { url: string; alt: string };
}

type Describe = (ctx: Context, id: string, search: URLSearchParams) => Subject | Promise<Subject>;

/** The dashboard's `spectator` pages. */
const PAGES: Partial<Record<string, Describe>> = {
  '/leaderboards': describePilotBoard,
  '/leaderboards/clans': describeClanBoard,
  '/leaderboards/companies': describeCompanyBoard,
  '/pilots/:id': describePilot,
  '/clans/:id': describeClan,
  '/competitions': describeCompetitionList,
  '/competitions/:id': describeCompetition,
  '/news': describeNewsList,
  '/news/:id': describeNews,
};

async function findSubject(
  ctx: Context,
  { pathname, searchParams }: URL,
  spendRateLimit: () => void,
): Promise<Subject | undefined> {
  const { publicBoards, hiddenFeatures } = siteSettings(ctx);
  const [, section = '', id = ''] = /^(\/\w+)(?:\/([\w-]{1,100}))?\/?$/.exec(pathname) ?? [];
  const describe = id ? (PAGES[`${section}/${id}`] ?? PAGES[`${section}/:id`]) : PAGES[section];
  if (!describe || !publicBoards || hidesPath(hiddenFeatures, pathname)) return undefined;

  try {
    spendRateLimit();
    return await describe(ctx, id, searchParams);
  } catch (error) {
    // The page has to open all the same. This logs what is not a refusal.
    explain(error, ctx.log);
    return undefined;
  }
}

/**
 * The preview of the page at `target`, a path with its query. Only a public page has one of its own,
 * and only if `spendRateLimit` does not refuse. Any other gets the site's.
 */
export function previewLink(
  ctx: Context,
  target: string,
  spendRateLimit: () => void,
): Promise<LinkPreview> {
  const { publicUrl } = ctx.settings;
  const { name, slogan, language } = siteSettings(ctx);
  const url = URL.parse(publicUrl + target) ?? new URL(publicUrl);

  return inLanguage(ctx, language, async () => {
    const subject = await findSubject(ctx, url, spendRateLimit);
    const { path, alt } = subject?.picture ?? { path: pathOfPicture(ctx, 'background'), alt: name };
    return {
      siteName: name,
      title: subject?.title ?? name,
      description:
        subject?.lines.filter(Boolean).join('\n') ||
        slogan ||
        t('Join a company, launch into the game and climb the ranks.'),
      // The query of a page that is not public can hold a token.
      url: publicUrl + url.pathname + (subject ? url.search : ''),
      picture: { url: publicUrl + path, alt },
    };
  });
}
