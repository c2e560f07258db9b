import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect } from 'vitest';
import { Client } from '#tests/support/client';
import { emptyDir } from '#tests/support/data-dir';
import { createWorld, WITH_VERIFICATION } from '#tests/support/world';

const FIXTURE = join(import.meta.dirname, '../../fixtures/releases/format-1');
export const secrets = JSON.parse(readFileSync(join(FIXTURE, 'secrets.json'), 'utf8'));
export const { pilots } = secrets;

export const CYRILLIC_PLAYER = '\u0420layer';
export const CYRILLIC_IRON = { name: '\u0406ron', tag: '\u0406RON' };
export const LOOKALIKES = ['İlker', 'ilker', 'Player', CYRILLIC_PLAYER, 'Ann’s', "Ann's"];

export function copyFixture() {
  const dataDir = emptyDir();
  copyFileSync(join(FIXTURE, 'starport.db'), join(dataDir, 'starport.db'));
  mkdirSync(join(dataDir, 'rankings'));
  for (const name of readdirSync(join(FIXTURE, 'rankings'))) {
    const snapshot = gunzipSync(readFileSync(join(FIXTURE, 'rankings', name)));
    writeFileSync(join(dataDir, 'rankings', basename(name, '.gz')), snapshot);
  }
  return dataDir;
}

export async function upgrade(dataDir = copyFixture()) {
  const world = await createWorld({ ...WITH_VERIFICATION, DATA_DIR: dataDir });
  return {
    ...world,
    dataDir,
    as: (name: string) => new Client(world.app, pilots[name].token),
    logIn: (username: string, password: string) =>
      world.anonymous.post('/auth/token', { username, password }),
    userOf: async (token: string) =>
      (await new Client(world.app, token).get('/auth/session')).body.user,
  };
}

export async function read(client: Client, path: string) {
  const { status, body } = await client.get(path);
  expect(status, path).toBe(200);
  return body.data ?? body;
}
