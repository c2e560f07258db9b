import { execFile } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { emptyDir } from '#tests/support/data-dir';
import { registration } from '#tests/support/forms';
import { startStarport } from '#tests/support/process';

const run = promisify(execFile);

/** Unpacks `npm pack` far from the checkout, beside its declared dependencies and nothing else. */
async function install() {
  const folder = emptyDir();
  await run('npm', ['pack', '--ignore-scripts', '--pack-destination', folder]);
  await run('tar', ['-xzf', ...readdirSync(folder)], { cwd: folder });
  const root = join(folder, 'package');
  const { bin, dependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  for (const name of Object.keys(dependencies)) {
    mkdirSync(dirname(join(folder, 'node_modules', name)), { recursive: true });
    symlinkSync(resolve('node_modules', name), join(folder, 'node_modules', name));
  }
  return { root, executable: join(root, bin.starport) };
}

const { root, executable } = await install();
const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();

/** The built files whose code matches. */
const builtWith = (pattern: RegExp) =>
  filesIn(dirname(executable)).filter((name) =>
    pattern.test(readFileSync(join(dirname(executable), name), 'utf8')),
  );

test('no library that is loaded on demand has been bundled without its named exports', () => {
  expect(builtWith(/export\s+default\s+require_/)).toEqual([]);
});

test.for([['start'], ['demo', '--pilots', '20']])(
  'the packed starport %s works, and writes only under DATA_DIR',
  async (args) => {
    const [before, elsewhere] = [filesIn(root), emptyDir()];
    const server = await startStarport(
      { DATA_DIR: emptyDir(), HOME: elsewhere, TMPDIR: elsewhere },
      args,
      { executable, cwd: elsewhere },
    );
    onTestFinished(() => server.stop().then(() => undefined));

    expect((await server.call('/auth/register', { body: registration('Nova') })).status).toBe(200);
    expect(await (await fetch(server.url)).text()).toContain('<title>Starport</title>');
    await expect
      .poll(async () => (await server.call('/health')).body.data.rankingAgeSeconds)
      .not.toBeNull();
    expect(await server.stop()).toMatchObject({
      code: 0,
      stderr: expect.not.stringMatching(/"level":"(warn|error)"/),
    });
    expect([filesIn(root), filesIn(elsewhere)]).toEqual([before, []]);
  },
);
