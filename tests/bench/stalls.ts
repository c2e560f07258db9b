import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout } from 'node:timers/promises';
import { report, show } from './figures';
import { tokenOf } from './galaxy';
import type { Subject } from './subject';

const MAX_STALL_MS = 100;

const longestMs = new Map<string, number>();

export function recordStall(work: string, stallMs: number) {
  longestMs.set(work, Math.max(stallMs, longestMs.get(work) ?? 0));
}

/** Does `run`, and records the server's longest stall meanwhile. */
export async function watch<Result>(subject: Subject, work: string, run: () => Promise<Result>) {
  await subject.probe();
  const result = await run();
  recordStall(work, (await subject.probe()).longestStallMs);
  return result;
}

/** For a job that the benchmark runs in its own process. */
export async function ownStallMs(run: () => Promise<unknown>) {
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  await setTimeout(5);
  await run();
  await setTimeout(5);
  delay.disable();
  return delay.max / 1e6;
}

export async function until(isDone: () => boolean, pauseMs = 200) {
  while (!isDone()) await setTimeout(pauseMs);
}

export function reportStalls() {
  const stalls = [...longestMs].toSorted(([, one], [, other]) => other - one);
  report(
    'Longest stall of the event loop',
    stalls.map(([work, ms]) => `${work} ${show(ms)} ms`).join(', '),
    `Under ${MAX_STALL_MS} ms`,
    stalls.every(([, ms]) => ms < MAX_STALL_MS),
  );
}

/** Discord takes 50 requests a second, so the whole sync would need seven minutes of the same steps. */
const WATCHED_MEMBERS = 1000;

export function watchFirstRoleSync(subject: Subject) {
  return watch(subject, 'first role sync', async () => {
    const { id: roleId } = subject.discord.addRole('Verified');
    await subject.call('/admin/roles/verified', tokenOf(0), { roleId }, 'PUT');
    await until(() => subject.count('MemberRoles') >= WATCHED_MEMBERS);
  });
}

export function watchGiftToAll(subject: Subject) {
  return watch(subject, 'gift to everyone', async () => {
    const gift = { itemKey: 'uridium', amount: 1, audience: { to: 'everyone' } };
    await subject.call('/admin/gifts', tokenOf(0), gift);
    await until(() => subject.count('MassGift WHERE sent < pilotCount') === 0);
  });
}

const HEAVY_PAGES = [
  '/admin/overview',
  '/admin/pilots?search=lot9',
  '/admin/flags',
  '/languages/pl',
  '/clan/leaderboard',
  '/leaderboard/honor/search?name=pilot',
];

export function watchHeavyPages(subject: Subject) {
  return watch(subject, 'searches and overviews', async () => {
    for (const path of HEAVY_PAGES) await subject.call(path, tokenOf(0));
  });
}
