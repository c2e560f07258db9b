import { setTimeout } from 'node:timers/promises';
import { prepared } from '#prisma/sqlite';
import { authorize, type Actor } from '#core/identity/accounts/access';
import { keyOfPilot, requireAccountNamed } from '#core/identity/accounts/account';
import { IS_BANNED_SQL } from '#core/identity/accounts/is-banned';
import { may } from '#core/identity/accounts/model/permissions';
import { keyStartsWith } from '#core/identity/accounts/search-pilots';
import type { Context } from '#core/kernel/context';
import { keyOfEmail } from '#core/kernel/keys';
import { pageWindow } from '#core/kernel/model/paging';
import type { PilotFilter, PilotQuery } from './model/forms';
import type { PilotPage } from './model/pilot';
import { summarizePilot } from './pilot-file';

const FILTERS: Record<PilotFilter, string> = {
  all: 'TRUE',
  banned: IS_BANNED_SQL,
  staff: "role IN ('moderator', 'admin')",
  admins: "role = 'admin'",
  unlinked: 'discordId IS NULL',
};

// Raw SQL, because Prisma's `contains` takes % and _ as wildcards.
const MATCHES = `(
  instr(usernameKey, @key) OR @key = discordUsername OR @emailKey = emailKey
  OR @search IN (id, externalId, discordId)
  OR id IN (SELECT userId FROM PastName WHERE PastName.usernameKey = @key))`;

/** In order of name, those that start with the search first. */
export async function findPilots(
  ctx: Context,
  actor: Actor,
  { search, filter, ...paging }: PilotQuery,
): Promise<PilotPage> {
  const staff = await authorize(ctx, actor, 'pilots.find');
  const now = ctx.clock.now();
  const values = {
    search,
    key: keyOfPilot(search),
    emailKey: may(staff, 'emails.read') ? keyOfEmail(search) : null,
    nowMs: now.getTime(),
    ...pageWindow(paging),
  };
  const found = `FROM User WHERE ${FILTERS[filter]} AND ${search ? MATCHES : 'TRUE'}`;
  const order = search ? 'instr(usernameKey, @key) <> 1, usernameKey' : 'usernameKey';

  const { sql, read } = ctx.db;
  const total = prepared<number>(sql, `SELECT count(*) ${found}`).pluck().get(values) ?? 0;
  // Each of the two reads every pilot, so other requests get a turn between them. An immediate
  // would come before any of those.
  await setTimeout();
  const ids = prepared<string>(sql, `SELECT id ${found} ORDER BY ${order} LIMIT @take OFFSET @skip`)
    .pluck()
    .all(values);

  const accounts = await read.user.findMany({
    where: { id: { in: ids } },
    include: { totals: true },
  });
  const pilots = accounts
    .toSorted((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
    .map((account) => summarizePilot(account, now));
  return { pilots, total };
}

/** The pilot whom a staff member has named or mentioned in Discord. */
export async function findPilotId(ctx: Context, actor: Actor, typed: string): Promise<string> {
  await authorize(ctx, actor, 'pilots.find');
  return (await requireAccountNamed(ctx.db.read, typed)).id;
}

/** For autocomplete. Unlike players, the staff are offered banned and unverified pilots too. */
export async function suggestPilotsToStaff(
  ctx: Context,
  actor: Actor,
  typed: string,
  limit: number,
): Promise<string[]> {
  await authorize(ctx, actor, 'pilots.find');
  const accounts = await ctx.db.read.user.findMany({
    where: { usernameKey: keyStartsWith(typed) },
    select: { username: true },
    orderBy: { usernameKey: 'asc' },
    take: limit,
  });
  return accounts.map(({ username }) => username);
}
