import type { Context } from '#core/context';
import { foldName } from '#core/model/text';
import { SECOND_MS } from '#core/model/time';
import { invalidField, type Refusal } from '#core/refusal';
import { isBanned, type Account } from './account';
import { accountsAnsweringTo } from './login-names';
import type { Login } from './model/forms';
import { isOldHash } from './old-passwords';
import { hashPassword, passwordMatches } from './passwords';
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

async function findByPassword(accounts: Account[], password: string): Promise<Account | null> {
  // An unknown name costs a hash too, so that the time does not give it away.
  for (const account of accounts.length > 0 ? accounts : [null]) {
    if (await passwordMatches(account?.passwordHash ?? null, password)) return account;
  }
  return null;
}

async function authenticate(ctx: Context, login: Login, address: string): Promise<Account> {
  const { loginsByAddress, loginsByName } = ctx.throttles;
  const nameKey = foldName(login.username);
  loginsByAddress.check(address);

  const doublings = loginsByName.count(nameKey) - FREE_FAILURES;
  if (doublings >= 0)
    await ctx.clock.sleep(Math.min(FIRST_DELAY_MS * 2 ** doublings, MAX_DELAY_MS));

  const candidates = await accountsAnsweringTo(ctx.db.read, nameKey);
  const account = await findByPassword(candidates, login.password);
  // Again, or guesses sent all at once would all be answered.
  loginsByAddress.check(address);
  if (!account) {
    loginsByAddress.record(address);
    loginsByName.record(nameKey);
    throw wrongLogin();
  }
  // Otherwise a pilot could clear the count of their guesses at a namesake's password.
  if (candidates.length === 1) loginsByName.forget(nameKey);
  return account;
}

/** Replaces an imported hash, now that the password is known. */
async function rehash({ db }: Context, old: Account, password: string): Promise<Account> {
  const passwordHash = await hashPassword(password);
  const account = await db.write(async (tx) => {
    const { id } = old;
    await tx.user.updateMany({
      where: { id, passwordHash: old.passwordHash },
      data: { passwordHash },
    });
    return tx.user.findUnique({ where: { id } });
  });
  if (account?.passwordHash === passwordHash) return account;
  // Something else got there first: another login with this password, or a change to a new one.
  if (account && (await passwordMatches(account.passwordHash, password))) return account;
  throw wrongLogin();
}

export async function logIn(ctx: Context, login: Login, address: string): Promise<Session> {
  const found = await authenticate(ctx, login, address);
  const { id, passwordHash } = isOldHash(found.passwordHash)
    ? await rehash(ctx, found, login.password)
    : found;
  return ctx.db.write(async (tx) => {
    // The password may have been changed while it was being checked.
    const account = await tx.user.findUnique({ where: { id, passwordHash } });
    if (!account) throw wrongLogin();
    if (isBanned(account, ctx.clock.now())) throw invalidField('username', describeBan(account));
    return startSession(tx, ctx.clock.now(), id);
  });
}
