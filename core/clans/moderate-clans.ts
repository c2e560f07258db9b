import { authorize, type Actor } from '#core/accounts/access';
import { administer } from '#core/audit/administer';
import type { Context } from '#core/context';
import { disband } from './disband';
import { requireClan, searchClans } from './find-clans';
import { claimIdentity } from './identity';
import { record } from './log/record';
import type { ClanListings } from './model/clan';
import type { ClanIdentity, ClanSearch } from './model/forms';
import { clanLabel } from './model/wording';
import { notifyAdmins } from './notices';

export async function listClansToModerate(
  ctx: Context,
  actor: Actor,
  query: ClanSearch,
): Promise<ClanListings> {
  await authorize(ctx, actor, 'admin');
  return searchClans(ctx, query);
}

export function renameClan(
  ctx: Context,
  actor: Actor,
  clanId: string,
  { name, tag }: ClanIdentity,
): Promise<void> {
  return administer(ctx, actor, async (tx, audit) => {
    const now = ctx.clock.now();
    const clan = await requireClan(tx, clanId);
    if (clan.name === name && clan.tag === tag) return;

    const data = await claimIdentity(tx, { name, tag }, clanId);
    await tx.clan.update({ where: { id: clanId }, data });
    await record(tx, now, { clanId, event: 'renamed', clanName: clanLabel(data) });
    await notifyAdmins(tx, now, clanId, {
      text: `A site admin renamed ${clanLabel(clan)} to ${clanLabel(data)}.`,
    });
    await audit({
      action: 'clan.rename',
      subject: name,
      before: { name: clan.name, tag: clan.tag },
      after: { name, tag },
    });
  });
}

export function disbandClan(ctx: Context, actor: Actor, clanId: string): Promise<void> {
  return administer(ctx, actor, async (tx, audit) => {
    const clan = await requireClan(tx, clanId);
    const { name, tag, description } = clan;
    const members = await tx.clanMember.count({ where: { clanId } });
    await disband(tx, ctx.clock.now(), clan, {
      reason: 'a site admin disbanded it',
      actorId: actor.userId,
    });
    await audit({
      action: 'clan.disband',
      subject: name,
      before: { name, tag, description, members },
    });
  });
}
