import type { Page } from '@playwright/test';
import type { RunningServer } from '#tests/support/process';
import {
  expect,
  expectAccessible,
  logIn,
  logInToDemo,
  openInDemo,
  GAME_API_KEY,
  test,
} from './fixtures';

async function openBoard(page: Page, demo: RunningServer, path: string) {
  await openInDemo(page, demo, 'Player', path);
  return page.locator('tbody tr');
}

test("a name on a board leads to thirty days of that pilot's history", async ({ page, demo }) => {
  await logInToDemo(page, demo);
  const standings = page.getByRole('region', { name: 'Company standings' });
  await expect(standings.getByRole('listitem')).toHaveCount(3);

  await page.goto(`${demo.url}/leaderboards`);
  await page.getByRole('searchbox', { name: 'Find a pilot' }).fill('playe');
  await expect(page.getByRole('row')).toHaveCount(2);
  await page.getByRole('row').getByRole('link').click();

  await expect(page.getByRole('heading', { level: 1 })).toContainText('Player');
  await expect(page.getByRole('row', { name: /Honor/ })).toContainText('+');
  const bars = page
    .getByRole('figure', { name: 'Honor by day' })
    .locator('.recharts-bar-rectangle');
  await page.getByRole('tab', { name: 'Honor' }).click();
  await expect(bars).toHaveCount(30);
  for (const axis of await page.locator('.recharts-yAxis-tick-labels').all())
    await expect(axis).not.toContainText(/\.\d\d/);
  await page.getByRole('radio', { name: '7 days' }).check();
  await expect(bars).toHaveCount(7);
  await expectAccessible(page);

  await page.goto(`${demo.url}/pilots/nobody`);
  await expect(page.getByText('No such pilot')).toBeVisible();
});

test('a board narrows to a company, its top gainers, and the pilots around me', async ({
  page,
  demo,
}) => {
  const rows = await openBoard(page, demo, '/leaderboards');

  await page.getByRole('radio', { name: 'VRU' }).check();
  await page.getByLabel('Totals or gains').selectOption('week');
  await page.reload();
  await expect(rows.first()).toContainText(/VRU\+\d/);
  await expect(rows.filter({ hasNotText: 'VRU' })).toHaveCount(0);
  await expectAccessible(page);

  await page.getByRole('radio', { name: 'All' }).check();
  await page.getByRole('button', { name: 'Around me' }).click();
  await expect(rows.nth(5)).toContainText('Player');
  await expect(rows).toHaveCount(11);
});

test("Back from a pilot's page returns to the search, or to the pilots around me", async ({
  page,
  demo,
}) => {
  const rows = await openBoard(page, demo, '/leaderboards');
  const search = page.getByRole('searchbox');
  async function expectRowsAfterVisit(count: number) {
    await expect(rows).toHaveCount(count);
    await rows.getByRole('link', { name: 'Player' }).click();
    await expect(page.getByRole('heading', { level: 1 })).toContainText('Player');
    await page.goBack();
    await expect(rows).toHaveCount(count);
  }

  await search.pressSequentially('playe');
  await expectRowsAfterVisit(1);
  await expect(search).toHaveValue('playe');

  await page.getByRole('button', { name: 'Around me' }).click();
  await expect(search).toHaveValue('');
  await expectRowsAfterVisit(11);
});

test("the next page of a past season's board starts at its top", async ({ page, demo }) => {
  const rows = await openBoard(page, demo, '/seasons');
  await expect(rows).toHaveCount(20);
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Next page' }).click();
  await expect(rows.first().getByRole('cell').first()).toHaveText('21');
  await expect(page.getByRole('heading', { name: 'Past seasons' })).toBeInViewport();
});

test('Back from a pilot far down a board returns to that row, and a new visit to the top', async ({
  page,
  demo,
}) => {
  const rows = await openBoard(page, demo, '/leaderboards');
  const row = rows.nth(100);
  await expect(async () => {
    await page.mouse.wheel(0, 5000);
    await expect(row).toBeAttached({ timeout: 200 });
  }).toPass();
  await row.getByRole('link').click();
  await expect(page.getByRole('region', { name: 'Gains' })).toBeVisible();

  await page.goBack();
  await expect(row).toBeInViewport();

  await page.goForward();
  await page.getByRole('link', { name: 'Leaderboards' }).first().click();
  await expect(rows.first()).toBeInViewport();
  await expect(row).not.toBeAttached();
});

test('a page past the end of a list shows its last page', async ({ page, demo }) => {
  const rows = await openBoard(page, demo, '/leaderboards/clans?page=99');
  await expect(page).not.toHaveURL(/page=99/);
  await expect(rows.nth(1)).toBeVisible();
});

test('the dashboard shows one set of figures after playing and a ranking', async ({
  page,
  openPortal,
}) => {
  const portal = await openPortal({ bot: false });
  const [nova, boss] = [await portal.pilot('Nova'), await portal.pilot('Boss', 'admin')];
  await logIn(page, portal, 'Nova');
  await page.getByRole('link', { name: 'Leaderboards' }).first().click();
  await expect(page.getByRole('heading', { name: 'Leaderboards' })).toBeVisible();

  const pilots = [{ userId: nova.id, experience: 40_000, honor: 123_400, credits: 777 }];
  await portal.call('/game/progress', { token: GAME_API_KEY, body: { at: new Date(), pilots } });
  await portal.call('/admin/ranking/run', { token: boss.token, body: {} });
  await page.goBack();

  await expect(page.getByRole('region', { name: 'Hall of Fame' })).toContainText('1,634');
  await expect(page.getByRole('region', { name: 'Pilot', exact: true })).toContainText(
    'Level4Rank points1,634',
  );
  await expect(page.getByRole('banner')).toContainText('777');
});
