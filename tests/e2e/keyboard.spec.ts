import { expect, GAME_API_KEY, openAs, openInDemo, test } from './fixtures';

test('arrow keys run through the titles faster than the server, and the last one is worn', async ({
  page,
  openPortal,
}) => {
  const portal = await openPortal({ bot: false });
  const { id, token } = await portal.pilot('Nova');
  const body = { at: new Date(), pilots: [{ userId: id, titles: [1, 2, 3] }] };
  await portal.call('/game/progress', { token: GAME_API_KEY, body });
  await openAs(page, portal, 'Nova', '/titles?tab=yours');

  const held: (() => Promise<void>)[] = [];
  await page.route('**/update-title', (route) => void held.push(() => route.continue()));
  await page.getByRole('radio').first().focus();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowDown');
  await expect(page.getByRole('radio').last()).toBeChecked();

  // Of the calls that are under way, the newest arrives first.
  for (let call = 0; call < 2; call += 1) {
    await expect.poll(() => held.length).toBeGreaterThan(0);
    await Promise.all([page.waitForResponse('**/update-title'), held.pop()!()]);
  }
  expect((await portal.call('/auth/session', { token })).body.user.titles.activeTitleId).toBe(3);
  await expect(page.getByRole('radio').last()).toBeChecked();
});

test("a form's dialog starts in its first field, and Escape asks, then returns to its button", async ({
  page,
  demo,
}) => {
  await openInDemo(page, demo, 'Player', '/clan');
  await page.getByRole('button', { name: 'Create News' }).press('Enter');
  await page.keyboard.type('Muster at dawn');
  await expect(page.getByLabel('Title')).toHaveValue('Muster at dawn');

  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Discard' }).press('Enter');
  await expect(page.getByRole('button', { name: 'Create News' })).toBeFocused();
});
