import { dirname } from 'node:path';
import { onTestFinished } from 'vitest';
import { buildApp } from '#api/app';
import type { Api } from '#api/route';
import { openContext } from '#cli/open-context';
import type { Account } from '#core/identity/accounts/account';
import { emailFields, usernameFields } from '#core/identity/accounts/create-account';
import { hashPassword } from '#core/identity/accounts/passwords';
import { startSession } from '#core/identity/accounts/sessions';
import { closeContext, createContext, type Context } from '#core/kernel/context';
import { newId } from '#core/kernel/ids';
import { createLogger } from '#core/kernel/log';
import { gameApiKey } from '#core/kernel/secrets';
import { readSettings, type Environment } from '#core/kernel/settings';
import { writeFrom } from '#core/kernel/write';
import { takeRanking } from '#core/progress/ranking/take-ranking';
import type { Totals } from '#core/progress/totals/model/totals';
import { storeTotals } from '#core/progress/totals/store-totals';
import { REACTIONS } from '#core/reactions';
import { Client } from './client';
import { TestClock } from './clock';
import { newDataDir } from './data-dir';
import { borrowDatabase } from './lent-database';

export const PASSWORD = 'correct horse';

/** Nothing listens here. It keeps a test that forgets the setting from reaching the real Discord. */
const NOWHERE = 'http://127.0.0.1:9/api';

/** Makes verification required, without starting a bot. */
export const WITH_VERIFICATION = { DISCORD_TOKEN: 'unused' };

export type PilotOptions = Partial<Account> & { totals?: Partial<Totals> };

let passwordHash: Promise<string> | undefined;

function testParts(environment: Environment) {
  const logs: string[] = [];
  const settings = readSettings({
    DISCORD_API_URL: NOWHERE,
    RATE_LIMIT_PER_MINUTE: '1000000',
    ...environment,
  });
  const log = createLogger('debug', { write: (line) => void logs.push(line) });
  return { settings, clock: new TestClock(), log, logs };
}

/** Opens a database as a start does. `release` is for when the tests are done with it. */
export async function openTestContext({
  DATA_DIR = newDataDir(),
  ...environment
}: Environment = {}) {
  const { settings, clock, log, logs } = testParts({ ...environment, DATA_DIR });
  const ctx = await openContext(settings, clock, log);
  return { ctx, clock, logs, release: () => closeContext(ctx) };
}

/** The same on a borrowed database, unless there is a `DATA_DIR`. */
export async function borrowTestContext(environment: Environment = {}) {
  if (environment.DATA_DIR) return openTestContext(environment);
  const { db, giveBack } = await borrowDatabase();
  const { logs, ...parts } = testParts({ ...environment, DATA_DIR: dirname(db.file) });
  const ctx = createContext({ ...parts, db, reactions: REACTIONS });
  const release = () => closeContext({ ...ctx, db: { ...db, close: giveBack } });
  return { ctx, clock: parts.clock, logs, release };
}

/** The token of a new login, for an account without a second factor. */
export async function newLogin(ctx: Context, userId: string) {
  return (await writeFrom(ctx, 'web', (write) => startSession(write, userId, {}))).token;
}

/** A server with a database of its own, and ways to put things into it. */
export function worldOf(
  app: Api,
  { ctx, clock, logs }: { ctx: Context; clock: TestClock; logs: string[] },
) {
  /** A signed-in pilot of MMO whose password is `PASSWORD`. It is a `Client` and has an `actor`. */
  async function pilot(username: string, { totals, ...fields }: PilotOptions = {}) {
    const now = clock.now();
    const data = {
      id: newId(),
      ...usernameFields(username),
      ...emailFields(
        fields.email === undefined ? `${encodeURIComponent(username)}@example.test` : fields.email,
      ),
      passwordHash: await (passwordHash ??= hashPassword(PASSWORD)),
      companyId: 1,
      admitted: true,
      createdAt: now,
      changedAt: now,
      ...fields,
    };
    await ctx.db.write(async (tx) => {
      await tx.user.create({ data });
      if (totals) await storeTotals(tx, now, [{ userId: data.id, ...totals }]);
    });
    const actor = { userId: data.id, via: 'web' } as const;
    return Object.assign(new Client(app, await newLogin(ctx, data.id)), {
      id: data.id,
      username,
      email: data.email,
      actor,
    });
  }

  return {
    app,
    ctx,
    clock,
    logs,
    db: ctx.db.read,
    anonymous: new Client(app),
    game: new Client(app, gameApiKey(ctx.settings)),
    pilot,
    admin: (username = 'Boss', options: PilotOptions = {}) =>
      pilot(username, { role: 'admin', ...options }),
    moderator: (username = 'Warden', options: PilotOptions = {}) =>
      pilot(username, { role: 'moderator', ...options }),
    owner: (username = 'Founder', options: PilotOptions = {}) =>
      pilot(username, { role: 'admin', isOwner: true, ...options }),
    change: (id: string, data: Partial<Account>) =>
      ctx.db.write((tx) => tx.user.update({ where: { id }, data })),
    setTotals: (userId: string, totals: Partial<Totals>) =>
      ctx.db.write((tx) => storeTotals(tx, clock.now(), [{ userId, ...totals }])),
    rank: () => takeRanking(ctx),
  };
}

export type World = ReturnType<typeof worldOf>;
export type Pilot = Awaited<ReturnType<World['pilot']>>;

/** The API without bot, outbox or jobs. It is closed when the test ends. */
export async function createWorld(environment?: Environment) {
  const parts = await borrowTestContext(environment);
  const app = await buildApp(parts.ctx);
  async function close() {
    await app.close();
    await closeContext(parts.ctx);
  }
  onTestFinished(() => app.close().then(parts.release));
  return { ...worldOf(app, parts), close };
}
