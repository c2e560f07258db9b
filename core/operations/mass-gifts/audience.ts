import type { Reader } from '#prisma/database';
import type { MassGift, Prisma } from '#prisma/generated/client';
import { requireClan, requireClanNamed } from '#core/clans/directory/find-clans';
import { clanLabel } from '#core/clans/model/wording';
import { authorize, type Actor } from '#core/identity/accounts/access';
import { notBanned } from '#core/identity/accounts/is-banned';
import type { Context } from '#core/kernel/context';
import { companyName, NOMAD } from '#core/kernel/tables/companies';
import type { Audience, AudienceCount, AudienceQuery } from './model/schemas';

type Target = Pick<MassGift, 'companyId' | 'clanId' | 'createdAt'>;

/** Those who can fly. Nobody gets a gift by registering while it goes out. */
export function recipientsOf(
  { companyId, clanId, createdAt }: Target,
  now: Date,
): Prisma.UserWhereInput {
  return {
    ...notBanned(now),
    createdAt: { lte: createdAt },
    companyId: companyId ?? { not: NOMAD },
    ...(clanId && { clanMembership: { clanId } }),
  };
}

async function labelOf(reader: Reader, audience: Audience): Promise<string> {
  if (audience.to === 'clan') return clanLabel(await requireClan(reader, audience.clanId));
  return audience.to === 'company' ? companyName(audience.companyId) : 'Everyone';
}

/** The columns of a gift that say whom it is for. */
export async function resolveAudience(
  reader: Reader,
  now: Date,
  audience: Audience,
): Promise<Target & Pick<MassGift, 'audience' | 'pilotCount'>> {
  const target = {
    companyId: audience.to === 'company' ? audience.companyId : null,
    clanId: audience.to === 'clan' ? audience.clanId : null,
    createdAt: now,
  };
  return {
    ...target,
    audience: await labelOf(reader, audience),
    pilotCount: await reader.user.count({ where: recipientsOf(target, now) }),
  };
}

export async function countAudience(
  ctx: Context,
  actor: Actor,
  query: AudienceQuery,
): Promise<AudienceCount> {
  await authorize(ctx, actor, 'pilots.give');
  const audience: Audience =
    query.to === 'clan'
      ? { to: 'clan', clanId: (await requireClanNamed(ctx, query.clan))._id }
      : query;
  const resolved = await resolveAudience(ctx.db.read, ctx.clock.now(), audience);
  return { audience, label: resolved.audience, pilotCount: resolved.pilotCount };
}
