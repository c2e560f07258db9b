import { writeAs, type Actor } from '#core/accounts/access';
import type { Context } from '#core/context';
import { newId } from '#core/ids';
import { claimIdentity } from './identity';
import { record } from './log/record';
import { enlist } from './members/enlist';
import { checkClanless } from './membership';
import type { Clan } from './model/clan';
import type { NewClan } from './model/forms';
import { describeOwnClan } from './own-clan';

export async function createClan(ctx: Context, actor: Actor, form: NewClan): Promise<Clan> {
  const clan = await writeAs(ctx, actor, 'pilot', async (tx, founder) => {
    const now = ctx.clock.now();
    const id = newId();
    await checkClanless(tx, founder.id);
    const identity = await claimIdentity(tx, form, id);

    const created = await tx.clan.create({
      data: { id, ...identity, description: form.description, createdAt: now },
    });
    await enlist(tx, now, founder, { clanId: id, role: 'admin' });
    await record(tx, now, { clanId: id, event: 'founded', pilotId: founder.id });
    return created;
  });
  return describeOwnClan(ctx, clan);
}
