import { emailFields, usernameFields } from '#core/identity/accounts/create-account';
import type { RoleHolder } from '#core/identity/accounts/model/permissions';
import { hashPassword } from '#core/identity/accounts/passwords';
import type { Context } from '#core/kernel/context';
import { newId } from '#core/kernel/ids';
import { insertRows } from '#core/kernel/insert-rows';
import { after, DAY_MS } from '#core/kernel/model/time';
import { COMPANIES } from '#core/kernel/tables/companies';
import type { User as DiscordUser } from '../discord/model';
import type { LoopbackDiscord } from '../discord/start';
import type { Random } from '../random';
import { callSigns } from './call-signs';
import { newCareer, type Career } from './career';
import { writeForAll } from './galaxy';

/** Every account of the demo has it. */
export const DEMO_PASSWORD = 'starport-demo';

/** Beyond this many, pilots are like imported ones: ranked, but not in the Discord server. */
const MAX_LINKED_PILOTS = 500;

export interface DemoPilot {
  userId: string;
  username: string;
  companyId: number;
  career: Career;
  discordUser?: DiscordUser;
  staff?: RoleHolder;
}

export interface Population {
  owner: DemoPilot;
  admin: DemoPilot;
  /** Ranked like anyone, and so the second of `pilots`. */
  moderator: DemoPilot;
  /** The account to look around with. It is also the first of `pilots`. */
  player: DemoPilot;
  pilots: DemoPilot[];
}

async function store(ctx: Context, pilots: DemoPilot[]): Promise<void> {
  const passwordHash = await hashPassword(DEMO_PASSWORD);
  await writeForAll(
    ctx,
    [...pilots.entries()],
    ([index, pilot]) => ({
      id: pilot.userId,
      ...usernameFields(pilot.username),
      ...emailFields(`pilot${index}@example.test`),
      passwordHash,
      role: pilot.staff?.role ?? 'user',
      isOwner: pilot.staff?.isOwner ?? false,
      companyId: pilot.companyId,
      discordId: pilot.discordUser?.id ?? null,
      discordUsername: pilot.discordUser?.username ?? null,
      admitted: true,
      createdAt: pilot.career.startedAt,
      changedAt: pilot.career.startedAt,
    }),
    (tx, rows) => insertRows(tx, 'User', rows),
  );
}

/** Creates an owner, an admin and `count` ranked pilots, but never fewer than the two with a login. */
export async function createPilots(
  ctx: Context,
  discord: LoopbackDiscord,
  random: Random,
  count: number,
): Promise<Population> {
  const now = ctx.clock.now();
  // In the order of their ids, a batch of pilots shares a few pages of each index.
  const ids = Array.from({ length: count + 1 }, newId)
    .sort()
    .reverse();
  const newPilot = (username: string, discordUser?: DiscordUser): DemoPilot => ({
    userId: ids.pop() ?? newId(),
    username,
    companyId: random.pick(COMPANIES).id,
    career: newCareer(random, now),
    discordUser,
  });

  const admin: DemoPilot = { ...newPilot('Admin', discord.admin), staff: { role: 'admin' } };
  const owner: DemoPilot = {
    ...admin,
    userId: newId(),
    username: 'Owner',
    discordUser: discord.addUser('owner'),
    staff: { role: 'admin', isOwner: true },
  };
  const player = newPilot('Player', discord.player);
  player.career = {
    startedAt: after(now, -90 * DAY_MS),
    retiredAt: null,
    aliensPerDay: 260,
    aggression: 0.4,
    rhythm: 1,
  };

  const moderator = newPilot('Moderator', discord.addUser('moderator'));
  moderator.staff = { role: 'moderator' };
  moderator.career = { ...player.career, aliensPerDay: 150 };

  const nextCallSign = callSigns(random);
  const others = Array.from({ length: count - 2 }, (_, index) => {
    const username = nextCallSign();
    return newPilot(
      username,
      index < MAX_LINKED_PILOTS ? discord.addUser(username.toLowerCase()) : undefined,
    );
  });

  const pilots = [player, moderator, ...others];
  await store(ctx, [admin, ...pilots, owner]);
  return { owner, admin, moderator, player, pilots };
}
