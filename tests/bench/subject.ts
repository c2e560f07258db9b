import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { withSqlite } from '#prisma/sqlite';
import { LANGUAGE_HEADER } from '#core/kernel/model/headers';
import { setUpServer } from '#demo/discord-settings';
import { startDiscord } from '#demo/discord/start';
import { EXECUTABLE, freePort } from '#tests/support/process';
import { waitUntil } from '#tests/support/wait';
import manifest from '../../package.json' with { type: 'json' };
import { createGalaxy, discordIdOf, idOf, LINKED_COUNT, tokenOf } from './galaxy';

const GAME_API_KEY = 'key-of-the-benchmark';
const REPORT_SIZE = 1000;
/** Those of `npm start`. */
const NODE_OPTIONS = manifest.scripts.start.split(' ').filter((word) => word.startsWith('--'));

function privateMb(pid: string) {
  try {
    const status = readFileSync(`/proc/${pid}/status`, 'utf8');
    return Number(/RssAnon:\s+(\d+)/.exec(status)?.[1] ?? 0) / 1024;
  } catch {
    // It has ended since it was listed.
    return 0;
  }
}

/** Without `rolesInPlace`, no role is mapped and no member holds one. */
interface Setup {
  rolesInPlace: boolean;
}

/** The built server with its bot, on a galaxy of `pilotCount`, once its first ranking and backup are done. */
async function startSubject(pilotCount: number, { rolesInPlace }: Setup) {
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'starport-bench-'));
  const discord = await startDiscord();
  const { environment, verifiedRoleId } = setUpServer(discord);
  const roles = rolesInPlace ? [verifiedRoleId] : [];
  const databaseFile = await createGalaxy(DATA_DIR, pilotCount, roles[0]);
  const members = Array.from({ length: LINKED_COUNT }, (_, index) =>
    discord.addUser(`pilot${index}`, { id: discordIdOf(index), roles }),
  );
  const PORT = await freePort();
  const url = `http://127.0.0.1:${PORT}`;

  const child = fork(EXECUTABLE, ['start'], {
    cwd: DATA_DIR,
    execArgv: [...NODE_OPTIONS, '--import', new URL('probe.mjs', import.meta.url).href],
    env: {
      ...environment,
      DISCORD_VERIFIED_ROLE_ID: roles[0] ?? '',
      METRICS_TOKEN: 'token-of-the-benchmarks-metrics',
      DATA_DIR,
      PORT,
      GAME_API_KEY,
      RATE_LIMIT_PER_MINUTE: '1000000000',
    },
    silent: true,
  });
  let log = '';
  child.stderr!.on('data', (text) => (log += text));

  const agent = new Agent({ keepAlive: true });
  async function call(path: string, token: string, body?: unknown, method = body ? 'POST' : 'GET') {
    const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
    const sent = request(`${url}/api${path}`, { agent, headers, method });
    const [response] = await once(sent.end(body ? JSON.stringify(body) : undefined), 'response');
    const text = Buffer.concat(await response.toArray()).toString();
    if (response.statusCode !== 200)
      throw new Error(`${path} answered ${response.statusCode}: ${text}`);
    return text;
  }

  let reportCount = 0;
  const subject = {
    url,
    discord,
    member: members[5]!,
    dataDir: DATA_DIR,
    databaseFile,
    pilotCount,
    call,
    count: (rows: string) =>
      withSqlite(databaseFile, { readonly: true }, (sql) =>
        Number(sql.prepare(`SELECT count() FROM ${rows}`).pluck().get()),
      ),
    rank: () => call('/admin/ranking/run', tokenOf(0), {}),
    /** Reports that each change the totals of 1,000 pilots, always the same `share` of all pilots. */
    reports(share: number) {
      reportCount += 1;
      const step = Math.round(1 / share);
      return Array.from({ length: (pilotCount * share) / REPORT_SIZE }, (_, batch) =>
        Array.from({ length: REPORT_SIZE }, (_unused, row) => {
          const index = Math.max((batch * REPORT_SIZE + row) * step, 3);
          const gain = index * 7 + reportCount;
          return {
            userId: idOf(index),
            experience: gain * 900,
            honor: gain,
            credits: gain * 50,
            uridium: gain,
            pvpKills: gain % 5000,
            pveKills: gain % 90_000,
            questsCompleted: reportCount,
          };
        }),
      );
    },
    async send(reports: object[][]) {
      for (const pilots of reports)
        await call('/game/progress', GAME_API_KEY, { at: new Date(), pilots });
    },
    /** What the server's workers hold of their own. Needs Linux. */
    childMb() {
      const pids = readFileSync(`/proc/${child.pid}/task/${child.pid}/children`, 'utf8');
      return (pids.match(/\d+/g) ?? []).reduce((sum, pid) => sum + privateMb(pid), 0);
    },
    /** The longest stall is that since the last reading. */
    async probe(): Promise<{ longestStallMs: number; memoryMb: number; peakMemoryMb: number }> {
      child.send('read');
      return (await once(child, 'message'))[0];
    },
    async stop() {
      agent.destroy();
      child.kill();
      await once(child, 'exit');
      await discord.close();
      rmSync(DATA_DIR, { recursive: true, force: true });
    },
  };

  await waitUntil(
    () => ['bot is online', 'Backup made'].every((words) => log.includes(words)),
    () => log,
  );
  // From its first reader of another language on, a server keeps track of who reads which.
  await fetch(`${url}/api/site`, { headers: { [LANGUAGE_HEADER]: 'de' } });
  await call('/admin/titles/2/milestone', tokenOf(0), { measure: 'rank', threshold: 19 }, 'PUT');
  await subject.rank();
  return subject;
}

export async function withSubject<Result>(
  pilotCount: number,
  setup: Setup,
  work: (subject: Subject) => Promise<Result>,
) {
  const subject = await startSubject(pilotCount, setup);
  return work(subject).finally(() => subject.stop());
}

export type Subject = Awaited<ReturnType<typeof startSubject>>;
