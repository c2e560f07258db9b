import { prepared } from '#prisma/sqlite';
import { perContext, type Context } from './context';
import type { Feature } from './model/features';
import {
  DEFAULT_SITE_SETTINGS,
  siteSettingsSchema,
  type SiteSettings,
} from './model/site-settings';
import { notFound, type Refusal } from './refusal';
import { untilCommit } from './until-commit';

const READ_ALL = 'SELECT json_group_object(key, json(value)) FROM SiteSetting';

const lastRead = perContext(() => ({ json: '{}', stored: DEFAULT_SITE_SETTINGS }));

/** Only a change is parsed. */
export const storedSiteSettings = untilCommit((ctx): Readonly<SiteSettings> => {
  const last = lastRead(ctx);
  const json = String(prepared(ctx.db.sql, READ_ALL).pluck().get());
  if (json !== last.json)
    Object.assign(last, { json, stored: siteSettingsSchema.parse(JSON.parse(json)) });
  return last.stored;
});

/** The settings in force: the environment's, then the staff's, then the defaults. */
export function siteSettings(ctx: Context): Readonly<SiteSettings> {
  return { ...storedSiteSettings(ctx), ...ctx.settings.siteOverrides };
}

/** The doors refuse a hidden feature's calls and commands. What it does unasked checks for itself. */
export function isHidden(ctx: Context, feature: Feature): boolean {
  return siteSettings(ctx).hiddenFeatures.includes(feature);
}

export function featureHidden(): Refusal {
  return notFound('feature-hidden', 'This server has switched that off.');
}
