import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { openSqlite } from '#prisma/sqlite';
import { expect, logIn, logInToDemo, test } from './fixtures';

const fillStorage = (page: Page) => page.evaluate('localStorage.left = sessionStorage.left = 1');
const countStored = (page: Page) => page.evaluate('localStorage.length + sessionStorage.length');

test('a call gives up after 10 seconds, and the form keeps what was typed', async ({
  page,
  demo,
}) => {
  await page.clock.install();
  await page.route('**/api/auth/login', () => undefined);
  await page.goto(demo.url);
  await page.getByLabel('Username').fill('Nova');
  await page.getByLabel('Password', { exact: true }).fill('correct horse');
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await Promise.all([page.waitForRequest('**/api/auth/login'), page.keyboard.press('Enter')]);

  await page.clock.runFor(9999);
  await expect(page.getByRole('button', { name: 'Log in', exact: true })).toBeDisabled();
  await page.clock.runFor(1);
  await expect(page.getByText('An error occurred', { exact: true })).toBeAttached();
  await expect(page.getByLabel('Username')).toHaveValue('Nova');
});

test('a 401 clears all storage and goes home', async ({ page, demo }) => {
  await logInToDemo(page, demo);
  await page.goto(`${demo.url}/profile`, { waitUntil: 'networkidle' });
  await fillStorage(page);
  await page.context().clearCookies();
  await page.getByRole('button', { name: 'Update profile' }).click();

  await expect(page).toHaveURL(`${demo.url}/`);
  await expect(page.getByRole('button', { name: 'Log in', exact: true })).toBeVisible();
  expect(await countStored(page)).toBe(0);
});

test("a 403 clears all storage and goes home with the server's message, or Access denied", async ({
  page,
  openPortal,
}) => {
  const portal = await openPortal({ bot: false });
  await portal.pilot('Nova');
  await logIn(page, portal, 'Nova');
  await page.goto(`${portal.url}/profile`, { waitUntil: 'networkidle' });
  await fillStorage(page);
  const database = openSqlite(join(portal.dataDir, 'starport.db'), { timeout: 30_000 });
  database.exec('UPDATE User SET bannedAt = createdAt').close();
  await page.getByRole('button', { name: 'Update profile' }).click();

  await expect(page).toHaveURL(`${portal.url}/?message=This+account+is+banned.`);
  await expect(page.getByRole('main').getByRole('alert')).toHaveText('This account is banned.');
  expect(await countStored(page)).toBe(0);

  await page.route('**/api/auth/login', (route) => route.fulfill({ status: 403, body: 'Proxy' }));
  await page.getByLabel('Username').fill('Nova');
  await page.getByLabel('Password', { exact: true }).fill('correct horse');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(`${portal.url}/?message=Access+denied`);
  await expect(page.getByRole('main').getByRole('alert')).toHaveText('Access denied');
});

test('a stored token signs in without a cookie', async ({ page, openPortal }) => {
  const portal = await openPortal({ bot: false });
  const { token } = await portal.pilot('Nova');
  await page.addInitScript(`localStorage.token = '${token}'`);
  await page.goto(portal.url);
  await expect(page).toHaveURL(`${portal.url}/dashboard`);
});
