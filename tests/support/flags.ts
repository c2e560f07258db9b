import { HOUR_MS } from '#core/kernel/model/time';
import type { TotalKey } from '#core/kernel/tables/totals';
import type { Flag } from '#core/operations/flags/model/schemas';
import { raiseFlags } from '#core/operations/flags/raise-flags';
import { toTotals, type Totals } from '#core/progress/totals/model/totals';
import { createWorld, type Pilot } from './world';

/** A server with an admin and `count` pilots, each of whom the game has reported once. */
export async function createFlagWorld(count: number, environment?: Record<string, string>) {
  const world = await createWorld(environment);
  const admin = await world.admin();
  const pilots: Pilot[] = [];
  for (let index = 0; index < count; index += 1) {
    world.clock.advance(1);
    const totals = { experience: 1_000_000, honor: 10_000, uridium: 5000 };
    pilots.push(await world.pilot(`Pilot${index}`, { totals }));
  }
  let killCount = 0;

  async function gain({ id }: { id: string }, gains: Partial<Totals>) {
    const totals = toTotals(await world.db.pilotTotals.findUnique({ where: { userId: id } }));
    for (const [key, amount] of Object.entries(gains)) totals[key as TotalKey] += amount;
    await world.setTotals(id, totals);
  }

  return {
    ...world,
    boss: admin,
    pilots: pilots as [Pilot, Pilot, Pilot, Pilot, ...Pilot[]],
    gain,
    /** An hour in which the pilots gain from 10,000 to 30,000 experience. */
    playAnHour: async () => {
      world.clock.advance(HOUR_MS);
      for (const [index, pilot] of pilots.entries())
        await gain(pilot, { experience: 10_000 * (1 + (index % 3)), honor: 200, uridium: 150 });
    },
    kill: async (killer: Pilot, victim: Pilot, times: number, apartMs = 1000) => {
      const kills = Array.from({ length: times }, (_, index) => ({
        id: (killCount += 1),
        at: new Date(world.clock.now().getTime() - index * apartMs).toISOString(),
        killer: { userId: killer.id },
        victim: { userId: victim.id },
      }));
      await world.game.post('/game/kills', { kills });
    },
    visit: (pilot: Pilot, remoteAddress: string, headers = {}) =>
      pilot.get('/auth/session', { remoteAddress, headers }),
    /** The open flags after a check. */
    check: async (): Promise<Flag[]> => {
      await raiseFlags(world.ctx);
      return (await admin.get('/admin/flags')).body.data.flags;
    },
    dismiss: (flag: Flag | undefined, body = {}, staff = admin) =>
      staff.post(`/admin/flags/${flag?._id}/dismiss`, body),
  };
}

export const namesIn = (flags: Flag[]) =>
  flags.map(({ pilots }) => pilots.map(({ username }) => username).join(' ')).sort();
