import { describe, expect, test } from 'vitest';
import { textOf } from '#demo/discord/text';
import { createDiscordWorld } from '#tests/support/bot';
import { linksIn } from '#tests/support/mail';
import { createMailWorld } from '#tests/support/mail-world';
import {
  copyFixture,
  CYRILLIC_IRON,
  CYRILLIC_PLAYER,
  pilots,
  read,
  secrets,
  upgrade,
} from './fixture';

test('whatever can be read today can be read from the old data', async () => {
  const { app, as } = await upgrade();
  const ofPilots = (url: string) =>
    Object.values<{ id: string }>(pilots).map(({ id }) => url.replace(/(?<=pilots\/):\w+/, id));
  const urls = app.routeTable
    .filter(({ method, url }) => method === 'GET' && /^\/api\/(?!docs|game|.*card)/.test(url))
    .flatMap(({ url }) => [...new Set(ofPilots(url))])
    .filter((url) => !url.includes(':'));

  const boss = as('Boss');
  for (const url of urls) expect((await boss.get('', { url })).status, url).toBeLessThan(500);
  expect(urls).toContain(`/api/admin/pilots/${pilots.Rowdy.id}/record`);
});

describe('the game', () => {
  test('redeems a play ticket', async () => {
    const { game } = await upgrade();
    const { body } = await game.post('/game/tickets/redeem', { ticket: secrets.playTicket });
    expect(body.data).toMatchObject({ username: 'Nova', honor: 3000, clan: { tag: 'IRON' } });
  });

  test('learns of waiting deliveries and of a deleted pilot', async () => {
    const { game } = await upgrade();
    expect(await read(game, '/game/deliveries')).toMatchObject([
      { userId: pilots.Nova.id, itemKey: 'laser', amount: 1 },
      { userId: pilots.Nova.id, itemKey: 'rockets', amount: 20 },
      { userId: pilots.Vega.id, itemKey: 'laser', amount: 25 },
    ]);
    expect(await read(game, '/game/pilots?changedSince=2026-03-07T09:05:00Z')).toContainEqual(
      expect.objectContaining({ userId: pilots.Gone.id, deleted: true }),
    );
  });
});

describe('the portal', () => {
  test('shows the quests, event, mob and audit log that admins left', async () => {
    const boss = (await upgrade()).as('Boss');
    expect(await read(boss, '/admin/quests')).toMatchObject([
      { title: 'Grand Tour' },
      {
        title: 'Patrol',
        cases: [{ conditions: [{ type: 6, target: 1, amount: 10 }] }],
        rewards: [{ type: 'credits', value: 500 }],
      },
    ]);
    expect(await read(boss, '/admin/quests?deleted=true')).toMatchObject([{ title: 'Retired' }]);
    expect(await read(boss, '/events')).toMatchObject([
      { title: 'Double Days', rewardMultiplier: 2, questCount: 1, phase: 'live' },
    ]);
    expect(await read(boss, '/admin/mob-templates/mob-1')).toMatchObject({ credits: 602 });
    expect((await read(boss, '/admin/audit')).entries).toContainEqual(
      expect.objectContaining({
        actorName: 'Boss',
        action: 'pilot.company',
        before: { company: 'MMO' },
        after: { company: 'EIC' },
      }),
    );
  });

  test("shows a pilot's ticket and daily claims", async () => {
    const nova = (await upgrade()).as('Nova');
    expect((await read(nova, '/support')).tickets).toMatchObject([
      { message: 'My ship is stuck in the gate.', reply: 'We have towed it out.' },
    ]);
    expect((await read(nova, '/misc/daily')).days.slice(0, 3)).toMatchObject([
      { state: 'claimed' },
      { state: 'claimed' },
      { state: 'today' },
    ]);
  });

  test.each([
    ['Nova', [100_000, 200_000, 300_000]],
    ['Veteran', [5_000_001_000, 5_000_002_000, 5_000_003_000]],
  ])('shows the history of %s', async (name, figures) => {
    const { as } = await upgrade();
    const days = await read(as('Boss'), `/pilots/${pilots[name].id}/history`);
    expect(days.slice(-3)).toMatchObject(figures.map((experience) => ({ experience })));
  });

  test('shows the published ranking, and the same leaders after the next', async () => {
    const { as, rank } = await upgrade();
    const leaders = [
      { username: 'Veteran', total: 5_000_003_000 },
      { username: 'Nova', clanTag: 'IRON', total: 300_000 },
      { username: 'Vega', clanTag: CYRILLIC_IRON.tag, total: 50_000 },
    ];
    expect(await read(as('Nova'), '/leaderboard/experience?limit=3')).toMatchObject(leaders);
    await rank();
    expect(await read(as('Nova'), '/leaderboard/experience?limit=3')).toMatchObject(leaders);
  });

  test('shows the season that has ended', async () => {
    const nova = (await upgrade()).as('Nova');
    expect(await read(nova, '/seasons')).toMatchObject([{ number: 1, pilotCount: 12 }]);
    expect(await read(nova, '/seasons/1/experience?limit=2')).toMatchObject([
      { username: 'Vega', total: 900_000 },
      { username: 'Nova', total: 400_000 },
    ]);
  });
});

describe('waiting messages', () => {
  test('reach Discord', async () => {
    const world = await createDiscordWorld({ DATA_DIR: copyFixture() });
    const { discord } = world;
    const [nova, rejected] = ['Nova', CYRILLIC_PLAYER].map((name, index) =>
      discord.dmWith(discord.addUser(`pilot${index}`, { id: pilots[name].discordId })),
    );
    const textIn = (channel: { id: string }) => discord.botMessages(channel).map(textOf).join('\n');
    await world.deliver();
    await world.deliver();

    expect(textIn(rejected!)).toContain('Iron rejected your application.');
    expect(textIn(nova!)).toContain('I fly at night.');
    expect(textIn(world.staffChannel)).toContain('My ship is stuck in the gate.');
    expect(textIn(world.staffChannel)).toContain('Double Days has started');
    expect(textIn(world.rankingChannel)).toContain('Veteran');
    expect(await world.db.outboxMessage.count({ where: { kind: { startsWith: 'role-' } } })).toBe(
      0,
    );
  });

  test('go out by mail', async () => {
    const mails = await (await createMailWorld({ DATA_DIR: copyFixture() })).deliver();
    expect(mails.flatMap((mail) => Object.keys(linksIn(mail))).sort()).toEqual(['Drifter', 'Nova']);
    expect(mails.map(({ text }) => text).join('\n')).toContain('We have towed it out.');
  });
});
