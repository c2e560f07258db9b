import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openDatabase } from '#prisma/database';
import { migrate } from '#prisma/migrate';
import { withSqlite } from '#prisma/sqlite';
import { requireAccountNamed } from '#core/identity/accounts/account';
import { refreshKeys } from '#core/kernel/refresh-keys';
import { createWorld } from '#tests/support/world';
import {
  copyFixture,
  CYRILLIC_PLAYER,
  LOOKALIKES,
  pilots,
  read,
  secrets,
  upgrade,
} from './fixture';

test("the bans of the first release are on their pilots' records", async () => {
  const { as } = await upgrade();
  for (const name of ['Rowdy', 'Tyrant']) {
    const { ban, record } = await read(as('Boss'), `/admin/pilots/${pilots[name].id}`);
    const { reason, until, since: createdAt } = ban;
    expect(record.bans.entries).toMatchObject([
      { event: 'banned', staffName: 'Boss', reason, until, createdAt },
    ]);
  }
});

describe('accounts', () => {
  test('each password opens its own account, however alike the names are', async () => {
    const { logIn, userOf } = await upgrade();
    for (const username of ['Boss', 'Nova', 'Veteran', 'Wingman', ...LOOKALIKES]) {
      const { id, password } = pilots[username];
      const { status, body } = await logIn(username, password);
      expect(status, username).toBe(200);
      expect(await userOf(body.token)).toMatchObject({ id, username });
    }
  });

  test('an imported pilot logs in with the old login name', async () => {
    const { logIn, userOf } = await upgrade();
    const { body } = await logIn('oldlogin', pilots.Veteran.password);
    expect(await userOf(body.token)).toMatchObject({ id: pilots.Veteran.id, username: 'Veteran' });
  });

  test('pilots stay signed in', async () => {
    const { userOf } = await upgrade();
    for (const username of ['Boss', 'Drifter', ...LOOKALIKES]) {
      const { id, token } = pilots[username];
      expect(await userOf(token)).toMatchObject({ id, username });
    }
    expect(await userOf(pilots.Nova.token)).toMatchObject({
      email: 'Nova.Star@Example.TEST',
      titles: { titles: [1], activeTitleId: 1 },
    });
  });

  test('pilots with alike names can save their profiles under those names', async () => {
    const { as } = await upgrade();
    for (const username of LOOKALIKES) {
      expect((await as(username).post('/profile/update', { username })).status, username).toBe(200);
    }
  });

  test('pilots with alike names are each found by their own, and can delete their accounts', async () => {
    const { as, db } = await upgrade();
    for (const username of LOOKALIKES) {
      const { id, password: currentPassword } = pilots[username];
      expect(await requireAccountNamed(db, username)).toMatchObject({ id });
      expect(await requireAccountNamed(db, `@${username}`)).toMatchObject({ id });
      const deletion = await as(username).post('/profile/delete', { username, currentPassword });
      expect(deletion.status, `${username}: ${deletion.body.message}`).toBe(200);
    }
  });

  test('old names are guarded by the present rule', async () => {
    const { as, db } = await upgrade();
    expect(await db.user.count({ where: { usernameKey: 'ilker' } })).toBe(2);
    for (const [pilot, username] of [
      [CYRILLIC_PLAYER, 'Player'],
      ['Nova', 'ILKER'],
    ] as const)
      expect((await as(pilot).post('/profile/update', { username })).status, username).toBe(422);
  });

  test('an upgrade that fails among the keys changes none, and the next start finishes it', async () => {
    const dataDir = copyFixture();
    const file = join(dataDir, 'starport.db');
    const keyCount = () =>
      withSqlite(file, {}, (sql) =>
        sql.prepare("SELECT count(*) FROM User WHERE usernameKey = 'ilker'").pluck().get(),
      );
    await migrate(file);
    const db = openDatabase(file);
    await db.write(
      (tx) =>
        tx.$executeRaw`CREATE TRIGGER stop BEFORE UPDATE ON Clan BEGIN SELECT RAISE(ABORT, 'Stop'); END`,
    );
    await expect(refreshKeys(db)).rejects.toThrow('Stop');
    await db.write((tx) => tx.$executeRaw`DROP TRIGGER stop`);
    await db.close();
    expect(keyCount()).toBe(1);

    await createWorld({ DATA_DIR: dataDir });
    expect(keyCount()).toBe(2);
  });

  test('bans hold, and a timed one ends', async () => {
    const { logIn, clock } = await upgrade();
    const attempt = (name: string) => logIn(name, pilots[name].password);
    expect((await attempt('Rowdy')).body.message).toContain('Insults');

    clock.set('2026-03-17T12:00:01Z');
    expect((await attempt('Rowdy')).status).toBe(200);
    expect((await attempt('Tyrant')).body.message).toContain('Botting');
  });

  test('a reset link works', async () => {
    const { anonymous, logIn, userOf } = await upgrade();
    const newPassword = 'a brand new password';
    await anonymous.post('/auth/reset-password', { token: secrets.resetToken, newPassword });
    const { body } = await logIn('Vega', newPassword);
    expect(await userOf(body.token)).toMatchObject({ id: pilots.Vega.id });
  });

  test('a verification code and a verification link work', async () => {
    const { as, userOf } = await upgrade();
    const { verificationCode: code, verificationLinkToken: token } = secrets;
    await as('Rookie').post('/auth/verify', { userId: pilots.Rookie.id, code, method: 'discord' });
    await as('Cadet').post('/auth/link', { token });
    expect(await userOf(pilots.Rookie.token)).toMatchObject({ discordUsername: 'rookie' });
    expect(await userOf(pilots.Cadet.token)).toMatchObject({ discordUsername: 'cadet' });
  });
});
