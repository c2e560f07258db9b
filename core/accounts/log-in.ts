import type { Context } from '#core/context';
import { foldName } from '#core/model/text';
import { SECOND_MS } from '#core/model/time';
import { invalidField, type Refusal } from '#core/refusal';
import { isBanned, type Account } from './account';
import type { Login } from './model/forms';
import { passwordMatches } from './passwords';
import { startSession, type Session } from './sessions';

const FREE_FAILURES = 3;
const FIRST_DELAY_MS = 250;
/** Well inside the dashboard's time-out: a stranger's guesses slow the owner, but never lock them out. */
const MAX_DELAY_MS = 4 * SECOND_MS;

const wrongLogin = (): Refusal => invalidField('password', 'Invalid username or password');

function describeBan({ bannedUntil, banReason }: Account): string {
  const until = bannedUntil ? ` until ${bannedUntil.toUTCString()}` : '';
  return `This account is banned${until}.${banReason ? ` Reason: ${banReason}` : ''}`;
}

async function findByPassword(
  { db }: Context,
  nameKey: string,
  password: string,
): Promise<Account | null> {
  const account = await db.read.user.findUnique({ where: { usernameKey: nameKey } });
  return (await passwordMatches(account?.passwordHash ?? null, password)) ? account : null;
}

async function authenticate(ctx: Context, login: Login, address: string): Promise<Account> {
  const { loginsByAddress, loginsByName } = ctx.throttles;
  const nameKey = foldName(login.username);
  loginsByAddress.check(address);

  const doublings = loginsByName.count(nameKey) - FREE_FAILURES;
  if (doublings >= 0)
    await ctx.clock.sleep(Math.min(FIRST_DELAY_MS * 2 ** doublings, MAX_DELAY_MS));

  const account = await findByPassword(ctx, nameKey, login.password);
  // Again, or guesses sent all at once would all be answered.
  loginsByAddress.check(address);
  if (!account) {
    loginsByAddress.record(address);
    loginsByName.record(nameKey);
    throw wrongLogin();
  }
  loginsByName.forget(nameKey);
  return account;
}

export async function logIn(ctx: Context, login: Login, address: string): Promise<Session> {
  const { id, passwordHash } = await authenticate(ctx, login, address);
  return ctx.db.write(async (tx) => {
    // The password may have been changed while it was being checked.
    const account = await tx.user.findUnique({ where: { id, passwordHash } });
    if (!account) throw wrongLogin();
    if (isBanned(account, ctx.clock.now())) throw invalidField('username', describeBan(account));
    return startSession(tx, ctx.clock.now(), id);
  });
}
