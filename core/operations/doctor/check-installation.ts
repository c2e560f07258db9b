import { statSync } from 'node:fs';
import type { Context } from '#core/kernel/context';
import { fault, ok, warning, type Finding } from '#core/kernel/finding';
import { messageOf } from '#core/kernel/log';
import { formatCount } from '#core/kernel/model/format';
import { DAY_MS, msBetween } from '#core/kernel/model/time';
import type { Environment, Settings } from '#core/kernel/settings';
import { variablesSchema } from '#core/kernel/settings-schema';
import { listDailyBackups } from '#core/operations/backups/back-up';
import { findDamage } from '#core/operations/backups/inspect';

export const RESTORE_ADVICE = 'stop the server and run starport restore <backup> --yes.';

const LOOPBACK = /^(localhost|127\.\d+\.\d+\.\d+|\[?::1]?)$/;

const KNOWN_NAMES = new Set([...Object.keys(variablesSchema.shape), 'MYSQL_PWD']);

/** Every setting is optional, so nothing else would notice a misspelt one. */
export function checkSettingNames(envFile: Environment): Finding[] {
  const unknown = Object.keys(envFile).filter((name) => !KNOWN_NAMES.has(name));
  if (unknown.length === 0) return [];
  return [
    warning(
      '.env',
      `Starport has no setting called ${unknown.join(' or ')}.`,
      'Compare the spelling with .env.example.',
    ),
  ];
}

export function checkAddress({ publicUrl, host, trustProxy }: Settings): Finding {
  const subject = 'Settings';
  const { hostname, protocol } = new URL(publicUrl);

  if (LOOPBACK.test(hostname)) {
    return warning(
      subject,
      `Links in mail and Discord lead to ${publicUrl}, which only this machine can open.`,
      'Set PUBLIC_URL to the address that players use.',
    );
  }
  if (protocol !== 'https:') {
    return warning(
      subject,
      'Without https, passwords and logins travel in the clear.',
      'Put a reverse proxy with a certificate in front, and set PUBLIC_URL to its address.',
    );
  }
  if (trustProxy.length === 0) {
    const proxy = LOOPBACK.test(host) ? '127.0.0.1' : "the proxy's address";
    return warning(
      subject,
      'All players seem to come from the proxy, and so share its rate limits.',
      `Set TRUST_PROXY to ${proxy}.`,
    );
  }
  return ok(subject, `The portal is at ${publicUrl}.`);
}

export async function checkDatabase({ db }: Context): Promise<Finding> {
  const subject = 'Database';
  const damage = findDamage(db.file);
  if (damage) return fault(subject, `It is damaged: ${damage}.`, `To mend it, ${RESTORE_ADVICE}`);

  try {
    // Rewrites one row as it is, which takes the lock and reaches the disk.
    await db.write((tx) =>
      tx.appliedSeed.updateMany({ where: { name: 'titles' }, data: { name: 'titles' } }),
    );
  } catch (error) {
    const remedy =
      'Check the free space and the owner of DATA_DIR, and close other programs that use the database.';
    return fault(subject, messageOf(error), remedy);
  }
  return ok(
    subject,
    `${db.file} is whole, and holds ${formatCount(await db.read.user.count(), 'account')}.`,
  );
}

export async function checkBackups({ clock, settings }: Context): Promise<Finding> {
  const subject = 'Backups';
  let newest: string | undefined;
  try {
    newest = (await listDailyBackups(settings.dataDir)).at(-1);
  } catch (error) {
    const remedy = 'Check that DATA_DIR/backups is a folder, and who owns it.';
    return fault(subject, messageOf(error), remedy);
  }
  if (newest && msBetween(statSync(newest).mtime, clock.now()) < 2 * DAY_MS) {
    return ok(subject, `The newest daily one is ${newest}.`);
  }
  const remedy =
    "A running server makes one a day. If it runs, look for the backup job's error in its log.";
  return warning(subject, 'There is no daily backup from the last two days.', remedy);
}
