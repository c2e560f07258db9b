import type { Reader } from '#prisma/database';
import type { User as Account } from '#prisma/generated/client';
import { closestFirst, keyOfName } from '#core/kernel/keys';
import { typedNameSchema, withoutTag } from '#core/kernel/model/search';
import { notFound, parseInput, type Refusal } from '#core/kernel/refusal';

/** A user's row. It holds secrets, so it never leaves `core` whole. */
export type { Account };

export function getAccount(reader: Reader, userId: string): Promise<Account | null> {
  return reader.user.findUnique({ where: { id: userId } });
}

export async function requireAccount(reader: Reader, userId: string): Promise<Account> {
  const account = await getAccount(reader, userId);
  if (!account) throw notFound('unknown-account', 'No account has that id.');
  return account;
}

/** The key of the pilot whom someone typed, with or without the clan's tag in front. */
export function keyOfPilot(typed: string): string {
  return keyOfName(withoutTag(typed));
}

/** One account at most, unless twins have come from an earlier release. */
export async function accountsNamed(reader: Reader, typed: string): Promise<Account[]> {
  const accounts = await reader.user.findMany({
    where: { usernameKey: keyOfPilot(typed) },
    orderBy: [{ createdAt: 'asc' }, { id: 'asc' }],
  });
  return closestFirst(accounts, typed, ({ username }) => username);
}

export function memberNotLinked(): Refusal {
  return notFound(
    'member-not-linked',
    'That member has not linked a pilot. They can do so with /verify.',
  );
}

/** What was typed for a pilot, with the mention of a Discord member turned into their pilot's name. */
export async function readPilotName(reader: Reader, typed: string): Promise<string> {
  const name = parseInput(typedNameSchema, typed);
  const discordId = /^<@!?(\d{17,20})>$/.exec(name)?.[1];
  if (!discordId) return name;
  const account = await reader.user.findUnique({ where: { discordId } });
  if (!account) throw memberNotLinked();
  return account.username;
}

export async function requireAccountNamed(reader: Reader, typed: string): Promise<Account> {
  const pilot = await readPilotName(reader, typed);
  const [account] = await accountsNamed(reader, pilot);
  if (!account) throw notFound('unknown-pilot-name', 'No pilot is called {pilot}.', { pilot });
  return account;
}
