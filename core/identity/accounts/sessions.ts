import Bowser from 'bowser';
import type { Transaction } from '#prisma/database';
import type { Prisma } from '#prisma/generated/client';
import { prepared } from '#prisma/sqlite';
import type { Context, Write } from '#core/kernel/context';
import { hashToken, newId, newToken } from '#core/kernel/ids';
import type { Language } from '#core/kernel/model/languages';
import { after, DAY_MS, HOUR_MS } from '#core/kernel/model/time';
import { untilCommit } from '#core/kernel/until-commit';
import type { Actor, Credentials } from './access';
import { passSecondFactor } from './second-factor';

export const SESSION_IDLE_MS = 7 * DAY_MS;
export const SESSION_LIFETIME_MS = 30 * DAY_MS;
const RENEWAL_INTERVAL_MS = HOUR_MS;

export interface Session {
  userId: string;
  token: string;
}

/** Where a call to the portal comes from. */
export interface Device {
  address: string;
  userAgent?: string;
  /** Only if it names one: a program that does not must leave the pilot's alone. */
  language?: Language;
  /** The login whose cookie a new one overwrites. A copy of that cookie must not stay good. */
  replacedToken?: string;
}

/** An actor at the portal: where they call from, and the login that they use. */
export interface Visitor extends Actor {
  address: string;
  token?: string;
}

/** Real ones are half as long, and the parser's time grows with the length. */
const MAX_USER_AGENT_LENGTH = 400;

function namesIn(userAgent: string | undefined): { browser?: string; system?: string } {
  if (!userAgent) return {};
  const { browser, os } = Bowser.parse(userAgent.slice(0, MAX_USER_AGENT_LENGTH));
  // For a browser that it does not know, the parser hands back any part of the header.
  const isKnown = Object.values(Bowser.BROWSER_MAP).includes(browser.name ?? '');
  return { browser: isKnown ? browser.name : undefined, system: os.name };
}

/** Every login starts here, so that none gets past a second factor without its `code`. */
export async function startSession(
  write: Write,
  userId: string,
  { userAgent, language, replacedToken }: Omit<Device, 'address'>,
  code?: string,
): Promise<Session> {
  await passSecondFactor(write, userId, code);
  const { tx, now } = write;
  if (replacedToken)
    await tx.session.deleteMany({ where: { tokenHash: hashToken(replacedToken) } });
  const token = newToken();
  await tx.session.create({
    data: {
      tokenHash: hashToken(token),
      id: newId(),
      userId,
      ...namesIn(userAgent),
      createdAt: now,
      renewedAt: now,
    },
  });
  if (language) await tx.user.update({ where: { id: userId }, data: { lastLanguage: language } });
  return { userId, token };
}

export async function endSession({ db }: Context, token: string): Promise<void> {
  await db.write((tx) => tx.session.deleteMany({ where: { tokenHash: hashToken(token) } }));
}

/** Ends all of a user's logins, but for the one with `keptToken`, and what they may have begun. */
export async function endSessionsOf(
  tx: Transaction,
  userId: string,
  keptToken = '',
): Promise<void> {
  await tx.session.deleteMany({ where: { userId, tokenHash: { not: hashToken(keptToken) } } });
  await tx.emailChange.deleteMany({ where: { userId } });
}

/** The filter for a user's logins that have not expired. */
export function liveSessionsOf(userId: string, now: Date): Prisma.SessionWhereInput {
  return {
    userId,
    renewedAt: { gt: after(now, -SESSION_IDLE_MS) },
    createdAt: { gt: after(now, -SESSION_LIFETIME_MS) },
  };
}

type Login = Credentials & { renewedAt: number; createdAt: number };

// Through Prisma, this query alone would take longer than the rest of a leaderboard page.
const SELECT_LOGIN = `
  SELECT User.id, role, isOwner, hasTwoFactor, companyId, discordId, bannedAt, bannedUntil,
    banReason, renewedAt, Session.createdAt
  FROM Session JOIN User ON User.id = userId WHERE tokenHash = ?`;

const knownLogins = untilCommit(() => new Map<string, Login>());

function findLogin(ctx: Context, tokenHash: string): Login | undefined {
  const known = knownLogins(ctx);
  const login = known.get(tokenHash) ?? prepared<Login>(ctx.db.sql, SELECT_LOGIN).get(tokenHash);
  if (login) known.set(tokenHash, login);
  return login;
}

/** Whose login this token is, unless it has expired. */
export function resumeSession(ctx: Context, token: string): Credentials | undefined {
  const nowMs = ctx.clock.now().getTime();
  const tokenHash = hashToken(token);
  const login = findLogin(ctx, tokenHash);
  if (!login) return undefined;
  const idleMs = nowMs - login.renewedAt;
  if (idleMs >= SESSION_IDLE_MS || nowMs - login.createdAt >= SESSION_LIFETIME_MS) return undefined;
  if (idleMs >= RENEWAL_INTERVAL_MS) renew(ctx, tokenHash);
  return login;
}

/** In the background: a read should neither wait for the write lock nor fail with the disk. */
function renew({ db, clock, log }: Context, tokenHash: string): void {
  const renewedAt = clock.now();
  db.write((tx) => tx.session.updateMany({ where: { tokenHash }, data: { renewedAt } })).catch(
    (err: unknown) => log.warn({ err }, 'Could not renew a login'),
  );
}
