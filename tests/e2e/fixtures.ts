import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect, type Page } from '@playwright/test';
import { migrate } from '#prisma/migrate';
import { withSqlite } from '#prisma/sqlite';
import { databaseFile } from '#core/kernel/data-files';
import { setUpServer } from '#demo/discord-settings';
import { startDiscord } from '#demo/discord/start';
import { DEMO_PASSWORD } from '#demo/galaxy/pilots';
import { registration } from '#tests/support/forms';
import { runStarport, startStarport, type RunningServer } from '#tests/support/process';
import { turnOnTwoFactor } from '#tests/support/two-factor';

export const PASSWORD = registration('').password;
export const GAME_API_KEY = 'key-of-the-test-game';

/** Chromium logs every refusal, also those that a page expects, such as the 401 of a visitor's session probe. */
const EXPECTED_REFUSAL = /Failed to load resource: .* status of 4\d\d/;

const newFolder = () => mkdtempSync(join(tmpdir(), 'starport-e2e-'));

let emptyDatabase: Buffer | undefined;

/** Migrating takes as long as the rest of a start, so it is done once. */
async function addEmptyDatabase(dataDir: string) {
  const file = databaseFile(dataDir);
  if (emptyDatabase) return writeFileSync(file, emptyDatabase);
  await migrate(file);
  emptyDatabase = readFileSync(file);
}

/** A portal on a real server, empty, restored from `backup` or on a `dataDir`, with the real bot on a loopback Discord unless `bot` is false. */
async function startPortal({
  bot = true,
  settings = {},
  backup,
  dataDir,
}: { bot?: boolean; settings?: Record<string, string>; backup?: string; dataDir?: string } = {}) {
  const DATA_DIR = dataDir ?? newFolder();
  const discord = await startDiscord();
  const { environment, ...guild } = setUpServer(discord);
  if (backup) await runStarport(['restore', backup, '--yes'], { DATA_DIR });
  else if (!dataDir) await addEmptyDatabase(DATA_DIR);
  const server = await startStarport({
    ...(bot && environment),
    GAME_API_KEY,
    DATA_DIR,
    ...settings,
  });
  if (bot) await server.botIs('online');

  return {
    ...server,
    ...guild,
    discord,
    dataDir: DATA_DIR,
    /** A pilot of MMO who registered and verified through the public doors. `user` is their Discord user. */
    async pilot(username: string, role: 'user' | 'admin' = 'user', { company = true } = {}) {
      const form = registration(username);
      const { id } = (await server.call('/auth/register', { body: form })).body.user;
      const { token } = (await server.call('/auth/token', { body: form })).body;
      const user = discord.addUser(username.toLowerCase());
      if (bot) {
        const code = /`(\w{8})`/.exec(
          (await discord.slash('verify', { user_id: id }, { user })).message!.content,
        )?.[1];
        await server.call('/auth/verify', { token, body: { userId: id, code, method: 'discord' } });
      }
      if (company) await server.call('/misc/update-company', { token, body: { companyId: 1 } });
      if (role === 'admin')
        withSqlite(databaseFile(DATA_DIR), {}, (sql) =>
          sql.prepare('UPDATE User SET role = ? WHERE id = ?').run(role, id),
        );
      return { id: id as string, username, email: form.email, token: token as string, user };
    },
    /** `code(1)`, or any of the `recoveryCodes`, then lets that pilot in: pass it to `logIn`. */
    turnOnTwoFactor: ({ token }: { token: string }) =>
      turnOnTwoFactor((path, body) => server.call(path, { token, body }), PASSWORD),
    async close() {
      await server.stop();
      await discord.close();
      rmSync(DATA_DIR, { recursive: true, force: true });
    },
  };
}

export type Portal = Awaited<ReturnType<typeof startPortal>>;

async function withDemo(pilots: number, use: (demo: RunningServer) => Promise<void>) {
  const DATA_DIR = newFolder();
  const server = await startStarport({ DATA_DIR }, ['demo', '--pilots', String(pilots)]);
  await server.botIs('online');
  await use(server);
  await server.stop();
  rmSync(DATA_DIR, { recursive: true, force: true });
}

export const test = base.extend<
  { openPortal: typeof startPortal; ownDemo: RunningServer; quietConsole: void },
  { demo: RunningServer }
>({
  async openPortal({ context }, use) {
    const portals: Portal[] = [];
    await use(async (options) => portals[portals.push(await startPortal(options)) - 1]!);
    // A page that is still loading when its portal stops would log errors.
    for (const page of context.pages()) await page.close();
    for (const portal of portals) await portal.close();
  },

  /** One populated demo, shared by all tests: for those that look and change little. */
  demo: [({}, use) => withDemo(150, use), { scope: 'worker', timeout: 180_000 }],

  /** A small demo for a test that leaves its marks. */
  ownDemo: ({ context }, use) =>
    withDemo(40, async (demo) => {
      await use(demo);
      for (const page of context.pages()) await page.close();
    }),

  quietConsole: [
    async ({ context }, use) => {
      const errors: string[] = [];
      context.on('weberror', (failure) => errors.push(failure.error().message));
      context.on('console', (message) => {
        const isRefusal =
          EXPECTED_REFUSAL.test(message.text()) && /\/(api|launch)\//.test(message.location().url);
        if (message.type() === 'error' && !isRefusal)
          errors.push(`${message.text()} ${message.location().url}`);
      });
      await use();
      expect(errors, 'errors in the browser console').toEqual([]);
    },
    { auto: true },
  ],
});

export async function logIn(
  page: Page,
  { url }: { url: string },
  username: string,
  password = PASSWORD,
  code?: string,
) {
  await page.goto(`${url}/login`);
  await page.getByLabel('Username').fill(username);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await page.getByRole('button', { name: 'Log in', exact: true }).click();
  if (code) {
    await page.getByLabel('Code', { exact: true }).fill(code);
    await page.keyboard.press('Enter');
  }
  await page.waitForURL(/\/(dashboard|verify|choose-company)$/);
}

/** For a test that begins on a page. It skips the login form and the dashboard behind it. */
export async function openAs(
  page: Page,
  { url }: { url: string },
  username: string,
  path: string,
  password = PASSWORD,
) {
  const login = await page.request.post(`${url}/api/auth/login`, { data: { username, password } });
  await expect(login).toBeOK();
  await page.goto(url + path);
}

export async function openAsAdmin(page: Page, portal: Portal, path: string) {
  const boss = await portal.pilot('Boss', 'admin');
  await openAs(page, portal, 'Boss', path);
  return boss;
}

export function openInDemo(page: Page, demo: RunningServer, who: 'Player' | 'Admin', path: string) {
  return openAs(page, demo, who, path, DEMO_PASSWORD);
}

export function logInToDemo(page: Page, demo: RunningServer, who: 'Player' | 'Admin' = 'Player') {
  const password = new RegExp(`${who}: +${who} / (\\S+)`).exec(demo.output.stdout)?.[1];
  return logIn(page, demo, who, password);
}

export { expect };
export { expectAccessible } from './accessible';
