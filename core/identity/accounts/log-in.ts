import type { Transaction } from '#prisma/database';
import type { Context } from '#core/kernel/context';
import { invalidField, type Refusal } from '#core/kernel/refusal';
import { writeFrom } from '#core/kernel/write';
import { keyOfPilot, type Account } from './account';
import { BannedLogin } from './ban-pass';
import { isBanned } from './is-banned';
import { accountsAnsweringTo } from './login-names';
import type { Login } from './model/forms';
import { isOldHash } from './old-passwords';
import { hashPassword, passwordMatches } from './passwords';
import { passSecondFactor } from './second-factor';
import { startSession, type Device, type Session } from './sessions';
import { throttleGuess } from './throttle-guess';

const wrongLogin = (): Refusal =>
  invalidField('password', 'wrong-login', 'Invalid username or password');

async function findByPassword(accounts: Account[], password: string): Promise<Account | null> {
  // An unknown name costs a hash too, so that the time does not give it away.
  for (const account of accounts.length > 0 ? accounts : [null]) {
    if (await passwordMatches(account?.passwordHash ?? null, password)) return account;
  }
  return null;
}

async function authenticate(ctx: Context, login: Login, address: string): Promise<Account> {
  const nameKey = keyOfPilot(login.username);
  const candidates = await accountsAnsweringTo(ctx.db.read, login.username);
  const account = await throttleGuess(ctx, { address, nameKey }, () =>
    findByPassword(candidates, login.password),
  );
  if (!account) throw wrongLogin().about(candidates[0]?.id);
  // Otherwise a pilot could clear the count of their guesses at a namesake's password.
  if (candidates.length === 1) ctx.throttles.loginsByName.forget(nameKey);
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

/** The last step of a login. A banned pilot takes it too, so that they are known when they appeal. */
export async function letIn(
  ctx: Context,
  device: Device,
  code: string | undefined,
  findAccount: (tx: Transaction) => Promise<Account>,
): Promise<Session> {
  const outcome = await writeFrom(ctx, 'web', async (write) => {
    const account = await findAccount(write.tx);
    if (!isBanned(account, write.now)) return startSession(write, account.id, device, code);
    await passSecondFactor(write, account.id, code);
    // Thrown in here, it would roll back the use of the code.
    return new BannedLogin(account);
  });
  if (outcome instanceof BannedLogin) throw outcome;
  return outcome;
}

export async function logIn(ctx: Context, login: Login, device: Device): Promise<Session> {
  const found = await authenticate(ctx, login, device.address);
  const { id, passwordHash } = isOldHash(found.passwordHash)
    ? await rehash(ctx, found, login.password)
    : found;
  return letIn(ctx, device, login.code, async (tx) => {
    // The password may have been changed while it was being checked.
    const account = await tx.user.findUnique({ where: { id, passwordHash } });
    if (!account) throw wrongLogin();
    return account;
  });
}
