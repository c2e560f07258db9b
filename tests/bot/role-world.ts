import type { User } from '#demo/discord/model';
import { textOf } from '#demo/discord/text';
import { createDiscordWorld } from '#tests/support/bot';

/** A Discord world with a site admin, `boss`, whose roles are in line. */
export async function createRoleWorld({ standardSet = false } = {}) {
  const world = await createDiscordWorld({ DISCORD_RANKING_CHANNEL_ID: '' });
  const { discord } = world;
  const boss = await world.member('Boss', { role: 'admin' });

  /** A review queues members, whose failures queue notices. */
  async function settle() {
    await world.deliver();
    await world.deliver();
  }

  if (standardSet) await boss.post('/admin/roles/standard');
  else await boss.post('/admin/roles/recheck');
  await settle();

  return {
    ...world,
    boss,
    settle,
    rankAndSettle: () => world.rank().then(settle),
    setup: async () => (await boss.get('/admin/roles')).body.data,
    roleNamed: (name: string) => [...discord.roles.values()].find((role) => role.name === name)!,
    rolesOf: ({ user }: { user: User }) =>
      discord.members
        .get(user.id)!
        .roles.map((id) => discord.roles.get(id)!.name)
        .sort(),
    notices: () => discord.botMessages(world.staffChannel).map(textOf),
    /** The requests about members and roles that `work` causes. */
    async callsDuring(work: () => Promise<unknown>) {
      discord.calls.length = 0;
      await work();
      return discord.calls.filter(({ path }) => !path.startsWith('/channels'));
    },
  };
}
