import { expect, test } from 'vitest';
import { textOf } from '#demo/discord/text';
import { startBotWorld } from '#tests/support/bot';

const world = await startBotWorld();
const { discord } = world;

const emptyBoard = await discord.slash('leaderboard');

await world.member('@everyone', { totals: { experience: 3_746_274_089, honor: 30 } });
await world.member('_a_b_', { totals: { experience: 900_000, honor: 20 } });
const leaver = await world.member('**x**', { totals: { experience: 500_000, honor: 10 } });
discord.leave(leaver.user);
for (let index = 10; index < 31; index += 1) await world.pilot(`${'*'.repeat(18)}${index}`);
const last = await world.member('Last');
await world.rank();

test('an empty board renders', () => {
  expect(textOf(emptyBoard.message!)).toContain('No results found.');
});

test('names show as typed and totals exactly, to an unlinked user, and nobody is pinged', async () => {
  const { message, ephemeral } = await discord.slash('leaderboard', { board: 'experience' });

  expect(ephemeral).toBe(false);
  expect(textOf(message!)).toContain('**@everyone** · MMO · 3,746,274,089');
  expect(textOf(message!)).toContain(String.raw`**\_a\_b\_**`);
  expect(textOf(message!)).toContain(String.raw`**\*\*x\*\***`);
  expect(message).toMatchObject({ mention_everyone: false, mentions: [] });
});

test('the buttons turn pages, also full ones of the longest names', async () => {
  const { message } = await discord.slash('leaderboard');
  await discord.button(message!, 'Next');
  expect(textOf(message!)).toContain('Page 2 of 3 · 25 pilots');
  await discord.button(message!, 'Previous');
  expect(textOf(message!)).toContain('Page 1 of 3');
});

test("My position finds the presser's page, without turning someone else's message", async () => {
  const { message } = await discord.slash('leaderboard');
  const mine = await discord.button(message!, 'My position', last);

  expect(mine.ephemeral).toBe(true);
  expect(textOf(mine.message!)).toMatch(/`25\.` \*\*Last\*\*.* ◀ you/);
  expect(textOf(message!)).toContain('Page 1 of 3');
});

test('My position tells an unlinked user how to link, and an unranked one why', async () => {
  const { message } = await discord.slash('leaderboard');
  const unlinked = await discord.button(message!, 'My position');
  const late = await discord.button(message!, 'My position', await world.member('Late'));

  expect([unlinked.ephemeral, late.ephemeral]).toEqual([true, true]);
  expect(textOf(unlinked.message!)).toContain('/verify');
  expect(textOf(late.message!)).toContain('next full hour');
});

test('a board that was never offered is refused', async () => {
  const reply = await discord.slash('leaderboard', { board: 'credits' });
  expect(reply.ephemeral).toBe(true);
  expect(textOf(reply.message!)).toContain('Board must be one of');
});

test("/rank shows one's own rank, or that of a pilot named in any letter case", async () => {
  expect(textOf((await discord.slash('rank', {}, last)).message!)).toContain('Basic Space Pilot');
  expect(textOf((await discord.slash('rank', { pilot: '@EVERYONE' })).message!)).toContain(
    '**General** of MMO',
  );
});

test('/rank refuses privately for an unknown pilot, or an unlinked user without one', async () => {
  const [unknown, unlinked] = [
    await discord.slash('rank', { pilot: '<@&1> '.repeat(900) }),
    await discord.slash('rank'),
  ];
  expect([unknown.ephemeral, unlinked.ephemeral]).toEqual([true, true]);
  expect(textOf(unknown.message!)).toContain('No pilot is called');
  expect(textOf(unlinked.message!)).toContain('/verify');
});

test('pilot names autocomplete, with no wildcards', async () => {
  const suggested = async (pilot: string) =>
    (await discord.autocomplete('rank', 'pilot', { pilot })).map(({ value }) => value);
  expect(await suggested('LAS')).toEqual(['Last']);
  expect(await suggested('_')).toEqual(['_a_b_']);
  expect(await suggested('%')).toEqual([]);
});
