import { expect, test } from 'vitest';
import { after, DAY_MS, HOUR_MS } from '#core/kernel/model/time';
import { refreshStandingsPosts } from '#core/links/announcements/competition-posts';
import { textOf } from '#demo/discord/text';
import { startBotWorld } from '#tests/support/bot';
import { END, START, withCompetitions } from '#tests/support/competitions';

const online = await startBotWorld();
const world = await withCompetitions(online, await online.member('Boss', { role: 'admin' }));
const { discord } = world;

const whileNone = [
  await discord.slash('competition list'),
  await discord.slash('competition view'),
];

const LONGEST = '*'.repeat(100);
const crowd = [];
for (let index = 10; index < 32; index += 1)
  crowd.push(await world.pilot(`${'_'.repeat(18)}${index}`));
const last = await world.member('@everyone');
const id = await world.schedule();
for (let week = 1; week <= 5; week += 1) {
  await world.schedule({
    title: LONGEST,
    description: '*'.repeat(500),
    endsAt: after(END, week * DAY_MS),
    prizes: Array.from({ length: 20 }, (_, index) => ({
      from: index + 1,
      to: 1_000_000,
      itemKey: '_'.repeat(100),
      amount: 1_000_000_000,
    })),
  });
}
await world.runAt(START);
await world.report([
  ...crowd.map((pilot): [typeof pilot, number] => [pilot, Number.MAX_SAFE_INTEGER]),
  [last, 1500],
]);

test('without competitions, both commands say so', () => {
  for (const { message } of whileNone)
    expect(textOf(message!)).toContain('There are no competitions yet.');
});

test('anyone can page through the list, also with the longest names', async () => {
  const { message, ephemeral } = await discord.slash('competition list');

  expect(ephemeral).toBe(false);
  expect(textOf(message!)).toContain(`Honor · Pilots · Ends <t:${+END / 1000}:R>`);
  await discord.button(message!, 'Next');
  expect(textOf(message!)).toContain('Page 2 of 2');
});

test('the next to end is shown unless another is named, by its title, suggestion or id', async () => {
  const titleFor = async (competition?: string) =>
    (await discord.slash('competition view', competition ? { competition } : {})).message?.embeds[0]
      ?.title;

  for (const typed of [undefined, 'honor  RUSH', 'rush', 'Honor Rush · 2026-03-11', id])
    expect(await titleFor(typed), typed).toBe('Honor Rush');
  expect(await titleFor('***')).toBe('\\*'.repeat(100));
  const unknown = await discord.slash('competition view', { competition: 'Nothing' });
  expect([textOf(unknown.message!), unknown.ephemeral]).toEqual([
    'There is no such competition.',
    true,
  ]);
});

test('the standings turn their pages, and show the prizes and names as typed', async () => {
  const { message } = await discord.slash('competition view');
  expect(textOf(message!)).toContain('`1.` uridium x5,000');
  await discord.button(message!, 'Next');
  await discord.button(message!, 'Next');

  expect(textOf(message!)).toContain('`23.` **@everyone** · +1,500');
  expect(textOf(message!)).toContain('Page 3 of 3');
  expect(message).toMatchObject({ mention_everyone: false });
});

test("My place on the channel's post answers privately, and leaves the post alone", async () => {
  await refreshStandingsPosts(world.ctx);
  await world.deliver();
  const post = discord
    .botMessages(world.announcementsChannel)
    .find(({ embeds }) => embeds[0]?.title === 'Honor Rush')!;
  const before = textOf(post);
  const mine = await discord.button(post, 'My place', last);
  const strangers = await discord.button(post, 'My place', { user: discord.addUser('stranger') });

  expect(mine.ephemeral).toBe(true);
  expect(textOf(mine.message!)).toContain('You are number 23 of 23, with a gain of 1,500.');
  expect(textOf(mine.message!)).toContain('**@everyone** · +1,500 ◀');
  expect(textOf(strangers.message!)).toContain('Link your pilot first');
  expect(textOf(post)).toBe(before);
});

test("the first page draws the leaders' gains over time, to one scale", async () => {
  const [early, late] = [await world.pilot('Early'), await world.pilot('Late')];
  const start = after(world.clock.now(), HOUR_MS);
  await world.schedule({ title: 'Sprint', startsAt: start, endsAt: after(start, DAY_MS) });
  const chart = async () =>
    (
      await discord.slash('competition view', { competition: 'Sprint' })
    ).message?.embeds[0]?.fields?.find(({ name }) => name === 'The leaders')?.value;
  await world.runAt(start);
  expect(await chart()).toBeUndefined();

  await world.report([[early, 300]]);
  await world.runAt(after(start, 6 * HOUR_MS));
  await world.report([[late, 700]]);
  world.clock.set(after(start, 12 * HOUR_MS));
  expect(await chart()).toBe('`▁▁▁▁▁▁▁▁▁▁▁█` Late\n`▁▁▁▁▁▄▄▄▄▄▄▄` Early');
});
