import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { migrate } from '#prisma/migrate';
import { readMigrations } from '#prisma/migration-files';
import { withSqlite } from '#prisma/sqlite';
import { requireClanNamed } from '#core/clans/directory/find-clans';
import { clanLabel } from '#core/clans/model/wording';
import { Client } from '#tests/support/client';
import { createWorld, WITH_VERIFICATION } from '#tests/support/world';
import { copyFixture, CYRILLIC_IRON, CYRILLIC_PLAYER, pilots, read, upgrade } from './fixture';

describe('clans', () => {
  test('keep their names, tags and members', async () => {
    const { as } = await upgrade();
    for (const { name, tag, members } of [
      { name: 'Iron', tag: 'IRON', members: ['Nova', 'İlker'] },
      { ...CYRILLIC_IRON, members: ['Vega', 'ilker'] },
      { name: '[IRON]', tag: '[IR]', members: ['Player'] },
      { name: 'Raiders', tag: 'RAID', members: ['Tyrant', 'Ann’s', "Ann's"] },
    ]) {
      expect(await read(as(members.at(-1)!), '/clan/user')).toMatchObject({
        name,
        tag,
        members: members.map((username) => ({ userId: { username } })),
      });
    }
  });

  test('are each found as they are shown, and a name captures no tag', async () => {
    const { ctx } = await upgrade();
    for (const [typed, name] of [
      ['Iron', 'Iron'],
      ['[IRON]', 'Iron'],
      [CYRILLIC_IRON.name, CYRILLIC_IRON.name],
      [clanLabel(CYRILLIC_IRON), CYRILLIC_IRON.name],
      ['[IR]', '[IRON]'],
      ['[[IR]] [IRON]', '[IRON]'],
    ] as const)
      expect(await requireClanNamed(ctx, typed), typed).toMatchObject({ name });
  });

  test('with alike names can be saved under those names, and deleted', async () => {
    const { as, db } = await upgrade();
    for (const { id, name, tag, description } of await db.clan.findMany()) {
      const path = `/admin/clans/${id}`;
      expect((await as('Boss').put(path, { name, tag, description })).status, name).toBe(200);
    }
    for (const { id } of await db.clan.findMany())
      expect((await as('Boss').delete(`/admin/clans/${id}`)).status).toBe(200);
  });

  test('keep their news, log, applications and diplomacy', async () => {
    const nova = (await upgrade()).as('Nova');
    expect(await read(nova, '/clan/user')).toMatchObject({
      news: [{ title: 'Muster', author: 'Nova' }],
      relations: [{ type: 'alliance', clan: CYRILLIC_IRON }],
    });
    expect((await read(nova, '/clan/log')).at(-1).text).toBe('Nova founded the clan.');
    expect(await read(nova, '/clan/applications')).toMatchObject([
      { userId: { username: 'Drifter' }, message: 'I fly at night.', status: 'pending' },
      { userId: { username: CYRILLIC_PLAYER }, status: 'rejected' },
      { userId: { username: 'İlker' }, status: 'approved' },
    ]);
    expect(await read(nova, '/clan/diplomacy/incoming')).toMatchObject([
      { clanName: '[IRON]', type: 'war' },
    ]);
  });

  test('know their founders, who are not protected', async () => {
    const { members } = await read((await upgrade()).as('Nova'), '/clan/user');
    expect(members).toMatchObject([
      { userId: { username: 'Nova' }, isFounder: true, isProtected: false },
      { isFounder: false },
    ]);
  });

  test('at war get a score from the kills that were stored since it began', async () => {
    const dataDir = copyFixture();
    const file = join(dataDir, 'starport.db');
    const migrations = readMigrations();
    await migrate(
      file,
      migrations.slice(
        0,
        migrations.findIndex(({ name }) => name.includes('wars')),
      ),
    );
    withSqlite(file, {}, (sql) => {
      const startMs = Date.parse('2026-03-10T12:00:00Z');
      sql.exec(
        `UPDATE ClanDiplomacy SET status = 'accepted', updatedAt = ${startMs} WHERE type = 'war'`,
      );
      const kill = sql.prepare('INSERT INTO Kill (id, at, killerId, victimId) VALUES (?, ?, ?, ?)');
      for (let id = 0; id < 7; id += 1)
        kill.run(id, startMs + id, pilots.Nova.id, pilots.Player.id);
      kill.run('before', startMs - 1, pilots.Player.id, pilots.Nova.id);
      kill.run('during', startMs, pilots.Player.id, pilots.Nova.id);
      kill.run('ally', startMs, pilots.Nova.id, pilots.Vega.id);
    });

    const { app } = await createWorld({ ...WITH_VERIFICATION, DATA_DIR: dataDir });
    expect(await read(new Client(app, pilots.Nova.token), '/clan/wars')).toMatchObject([
      { enemy: { name: '[IRON]' }, score: { us: 5, them: 1 }, endedAt: null },
    ]);
  });
});
