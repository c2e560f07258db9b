import type { Page } from '@playwright/test';
import { registration } from '#tests/support/forms';
import { expect, expectAccessible, GAME_API_KEY, logIn, logInToDemo, test } from './fixtures';

const storedUser = async (page: Page) =>
  JSON.parse(await page.evaluate("localStorage.getItem('user') ?? 'null'"));

async function expectRedirects(page: Page, url: string, redirects: Record<string, string>) {
  for (const [from, to] of Object.entries(redirects)) {
    await page.goto(url + from);
    await expect(page, `opening ${from}`).toHaveURL(url + to);
  }
}

test('the guards send each kind of visitor to the right page', async ({ page, openPortal }) => {
  const portal = await openPortal();
  await expectRedirects(page, portal.url, {
    '/dashboard': '/',
    '/verify': '/',
    '/choose-company': '/',
  });

  await portal.call('/auth/register', { body: registration('Vega') });
  await logIn(page, portal, 'Vega');
  await expectRedirects(page, portal.url, {
    '/': '/verify',
    '/leaderboards': '/verify',
    '/choose-company': '/verify',
  });
  await page.getByRole('button', { name: 'Logout' }).click();
  await expect(page).toHaveURL(`${portal.url}/`);

  await portal.pilot('Nova');
  await logIn(page, portal, 'Nova');
  await expectRedirects(page, portal.url, {
    '/': '/dashboard',
    '/register': '/dashboard',
    '/verify': '/dashboard',
  });
});

test('the stored user is refreshed every 60 seconds, survives a 429, and goes with the login', async ({
  page,
  openPortal,
}) => {
  const portal = await openPortal({ bot: false });
  const nova = await portal.pilot('Nova');
  await page.clock.install();
  await logIn(page, portal, 'Nova');
  expect(await storedUser(page)).toMatchObject({ username: 'Nova', uridium: 0 });

  const pilots = [{ userId: nova.id, uridium: 4321 }];
  await portal.call('/game/progress', { token: GAME_API_KEY, body: { at: new Date(), pilots } });
  await page.clock.fastForward(60_000);
  await expect(page.getByRole('banner')).toContainText('4,321');

  await page.route('**/api/auth/session', (route) => route.fulfill({ status: 429, json: {} }), {
    times: 1,
  });
  await Promise.all([page.waitForResponse('**/api/auth/session'), page.clock.fastForward(60_000)]);
  expect(await storedUser(page)).toMatchObject({ uridium: 4321 });

  await page.context().clearCookies();
  await page.clock.fastForward(60_000);
  await expect(page).toHaveURL(`${portal.url}/`);
  expect(await storedUser(page)).toBeNull();
});

test('a page that is left open picks up the next ranking', async ({ page, openPortal }) => {
  const portal = await openPortal({ bot: false });
  const nova = await portal.pilot('Nova');
  const { token } = await portal.pilot('Boss', 'admin');
  await page.clock.install();
  await logIn(page, portal, 'Nova');

  for (const [path, region, experience, points] of [
    ['/dashboard', 'Hall of Fame', 1e9, '11,800'],
    ['/ranking', 'Current rank', 2e9, '21,900'],
  ] as const) {
    await page.goto(portal.url + path);
    await expect(page.getByRole('region', { name: region })).not.toContainText('Loading...');
    const body = { at: new Date(), pilots: [{ userId: nova.id, experience }] };
    await portal.call('/game/progress', { token: GAME_API_KEY, body });
    await portal.call('/admin/ranking/run', { token, body: {} });
    await page.clock.fastForward(60_000);
    await expect(page.getByRole('region', { name: region })).toContainText(points);
  }
});

test('a wrong password is said on the field, and what was typed stays', async ({ page, demo }) => {
  await page.goto(demo.url);
  await page.getByLabel('Username').fill('Nobody');
  await page.getByLabel('Password', { exact: true }).fill('not this one');
  await page.keyboard.press('Enter');

  await expect(page.getByText('Invalid username or password')).toBeVisible();
  await expect(page.getByLabel('Username')).toHaveValue('Nobody');
  await expectAccessible(page);
});

test("the home page repeats only the server's own messages", async ({ page, demo }) => {
  await page.goto(`${demo.url}/?message=This account is banned.`);
  await expect(page.getByText('This account is banned.')).toBeVisible();

  await page.goto(`${demo.url}/?message=Send us your password`);
  await expect(page.getByLabel('Username')).toBeVisible();
  await expect(page.getByText('Send us your password')).toHaveCount(0);
});

test('on a phone, the Menu sheet has the links and Logout', async ({ page, demo }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await logInToDemo(page, demo);
  await page.getByRole('button', { name: 'Menu' }).click();
  const sheet = page.getByRole('dialog', { name: 'Menu' });

  await expect(sheet.getByRole('link', { name: 'Clan' })).toBeVisible();
  await expect(sheet.getByRole('link', { name: 'Admin Portal' })).toHaveCount(0);
  await expectAccessible(page);
  await sheet.getByRole('button', { name: 'Logout' }).click();
  await expect(page.getByLabel('Username')).toBeVisible();
  expect(await storedUser(page)).toBeNull();
});

test("the demo's leaderboard scrolls to its end, and its game takes a Play Now ticket", async ({
  page,
  demo,
}) => {
  await logInToDemo(page, demo);
  const [first] = await Promise.all([
    page.waitForResponse('**/api/leaderboard/rank-points?*'),
    page.goto(`${demo.url}/leaderboards`),
  ]);
  // The demo's banned pilots leave the board on the hour, so its length is asked for.
  const snapshot = first.headers()['x-ranking-snapshot'];
  const rest = await page.request.get(
    `${demo.url}/api/leaderboard/rank-points?limit=100&page=2&snapshot=${snapshot}`,
  );
  const lastPosition = (await rest.json()).at(-1).position;

  await expect(async () => {
    await page.getByRole('row').last().scrollIntoViewIfNeeded();
    await page.keyboard.press('End');
    expect(await page.getByRole('row').count()).toBe(1 + lastPosition);
  }).toPass({ intervals: [100], timeout: 60_000 });

  const opening = page.waitForEvent('popup');
  await page.getByRole('button', { name: 'Play Now' }).click();
  await expect((await opening).getByRole('heading')).toHaveText('Welcome aboard, Player');
});
