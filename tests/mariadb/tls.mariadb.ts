import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { emptyDir, newDataDir } from '#tests/support/data-dir';
import { runStarport } from '#tests/support/process';
import { makeCertificate } from '../../scripts/setup/certificate.mjs';
import { createEmulator } from './emulator';

/** The reader gets in over TLS alone. `OURS` in a query is the server's certificate, and `OTHER` is not. */
async function setUp(certifiedName = 'localhost') {
  const emulator = await createEmulator();
  await emulator.account(1, 'Vega');
  await emulator.requireTls();
  const ours = makeCertificate(dirname(emulator.socketPath), certifiedName).certificate;
  const other = makeCertificate(emptyDir(), 'localhost').certificate;
  await emulator.query('FLUSH SSL');

  return (host: string, query: string) => {
    const options = query.replace('OURS', ours).replace('OTHER', other);
    const url = emulator.url.replace('127.0.0.1', host) + options;
    return runStarport(['import', url], { DATA_DIR: newDataDir() });
  };
}

const IMPORTED = { code: 0, stdout: expect.stringMatching(/Pilots added +1\n/) };

const refusal = (cause: string) => ({
  code: 1,
  stderr: expect.stringMatching(new RegExp(`^Cannot read .*${cause}.*\n$`)),
});

test.each([
  ['127.0.0.1', '?ssl-mode=REQUIRED'],
  ['127.0.0.1', '?ssl-ca=OURS'],
  ['localhost', '?ssl-mode=verify_identity&ssl-ca=OURS'],
])('an import from %s with %s is encrypted', async (host, query) => {
  const importFrom = await setUp();
  expect(await importFrom(host, query)).toMatchObject(IMPORTED);
});

test.each([
  ['127.0.0.1', '', 'needs ssl-mode'],
  ['127.0.0.1', '?ssl-ca=OTHER', 'TLS failed'],
  ['localhost', '?ssl-mode=VERIFY_IDENTITY', 'TLS failed'],
])('an import from %s with "%s" is refused: %s', async (host, query, cause) => {
  const importFrom = await setUp();
  expect(await importFrom(host, query)).toMatchObject(refusal(cause));
});

test("another host's certificate passes VERIFY_CA, but not VERIFY_IDENTITY", async () => {
  const importFrom = await setUp('other.example.test');

  expect(await importFrom('localhost', '?ssl-mode=VERIFY_CA&ssl-ca=OURS')).toMatchObject(IMPORTED);
  expect(await importFrom('localhost', '?ssl-mode=VERIFY_IDENTITY&ssl-ca=OURS')).toMatchObject(
    refusal('TLS failed.*other.example.test'),
  );
});
