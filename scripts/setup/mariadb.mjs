import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { makeCertificate } from './certificate.mjs';
import { findOnPath, installFromDebian, mayInstallFromDebian } from './programs.mjs';
import { step } from './run.mjs';

const START_TIMEOUT_MS = 120_000;

/** Debian keeps the server off an ordinary user's PATH. */
const findServer = () => findOnPath('mariadbd') ?? ['/usr/sbin/mariadbd'].find(existsSync);

export async function ensureMariadb() {
  if (findServer()) return;
  if (!mayInstallFromDebian()) {
    throw new Error(
      'These tests need MariaDB. On Debian or Ubuntu: sudo apt-get install mariadb-server',
    );
  }
  await step('Installing MariaDB', () => installFromDebian('mariadb-server'));
}

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (probe.address());
  await once(probe.close(), 'close');
  return port;
}

/**
 * Starts a server of its own on loopback, which reads none of this machine's MariaDB settings.
 * Its root account needs no password, and works only through the socket in its private folder.
 * It offers TLS, with a certificate for localhost in that folder.
 */
export async function startMariadb() {
  const folder = mkdtempSync(join(tmpdir(), 'starport-mariadb-'));
  const [socket, log] = [join(folder, 'socket'), join(folder, 'server.log')];
  const remove = () => rmSync(folder, { recursive: true, force: true });
  const shared = [
    '--no-defaults',
    `--datadir=${join(folder, 'data')}`,
    '--innodb-log-file-size=8M',
    '--skip-name-resolve',
    // The server refuses to run as root unless it is told to.
    ...(process.getuid?.() === 0 ? ['--user=root'] : []),
  ];

  const { certificate, key } = makeCertificate(folder, 'localhost');
  const install = spawnSync(
    'mariadb-install-db',
    [...shared, '--auth-root-authentication-method=normal', '--skip-test-db'],
    { encoding: 'utf8' },
  );
  if (install.status !== 0) {
    remove();
    throw new Error(`mariadb-install-db failed: ${install.error?.message ?? install.stderr}`);
  }

  const port = await freePort();
  const init = join(folder, 'init.sql');
  writeFileSync(
    init,
    "DELETE FROM mysql.global_priv WHERE Host <> 'localhost';\nFLUSH PRIVILEGES;\n",
  );
  const server = spawn(
    findServer() ?? 'mariadbd',
    [
      ...shared,
      '--bind-address=127.0.0.1',
      `--port=${port}`,
      `--socket=${socket}`,
      `--log-error=${log}`,
      `--init-file=${init}`,
      `--ssl-cert=${certificate}`,
      `--ssl-key=${key}`,
    ],
    { stdio: 'ignore' },
  );
  const ended = once(server, 'exit');
  const readLog = () => (existsSync(log) ? readFileSync(log, 'utf8') : '');

  async function stop() {
    // Its data is thrown away, so there is nothing to shut down cleanly for.
    server.kill('SIGKILL');
    await ended;
    remove();
  }

  const deadlineMs = Date.now() + START_TIMEOUT_MS;
  while (!readLog().includes('ready for connections')) {
    if (server.exitCode !== null || Date.now() > deadlineMs) {
      const failure = new Error(`MariaDB did not start:\n${readLog()}`);
      await stop();
      throw failure;
    }
    await setTimeout(100);
  }
  return { port, socket, stop };
}
