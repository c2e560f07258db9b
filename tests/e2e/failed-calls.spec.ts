import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { openSqlite } from '#prisma/sqlite';
import { expect, logIn, logInToDemo, openInDemo, test } from './fixtures';

const fillStorage = (page: Page) => page.evaluate('localStorage.left = sessionStorage.left = 1');
const countStored = (page: Page) => page.evaluate('localStorage.length + sessionStorage.length');

/** Holds the call back while `mishap` happens, so that no other call of the page meets it first. */
async function updateProfileAfter(page: Page, url: string, mishap: () => unknown) {
  await page.goto(`${url}/profile`);
  await fillStorage(page);
  await page.route('**/api/profile/update', async (route) => {
    await mishap();
    await route.continue();
  });
  await page.getByRole('button', { name: 'Update profile' }).click();
}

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
  await updateProfileAfter(page, demo.url, () => page.request.post(`${demo.url}/api/auth/logout`));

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
  const database = openSqlite(join(portal.dataDir, 'starport.db'), { timeout: 30_000 });
  await updateProfileAfter(page, portal.url, () =>
    database.exec("UPDATE User SET bannedAt = createdAt, banReason = 'Pushing'"),
  );

  await expect(page).toHaveURL(`${portal.url}/?message=This+account+is+banned.+Reason%3A+Pushing`);
  await expect(page.getByRole('main').getByRole('alert')).toHaveText(
    'This account is banned. Reason: Pushing',
  );
  expect(await countStored(page)).toBe(0);

  database.exec("UPDATE User SET banReason = 'Botting'").close();
  await page.getByLabel('Username').fill('Nova');
  await page.getByLabel('Password', { exact: true }).fill('correct horse');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('main').getByRole('alert')).toHaveText(
    'This account is banned. Reason: Botting',
  );

  await page.route('**/api/auth/login', (route) => route.fulfill({ status: 403, body: 'Proxy' }));
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(`${portal.url}/?message=Access+denied`);
  await expect(page.getByRole('main').getByRole('alert')).toHaveText('Access denied');
});

test('a fault on the server says what failed, and an unknown kind of refusal still reaches its field', async ({
  browser,
  demo,
}) => {
  // A page of its own, because here an error in the console is right.
  const page = await browser.newPage({ reducedMotion: 'reduce' });
  await openInDemo(page, demo, 'Player', '/profile');
  async function submitFor(status: number, failure: object) {
    const json = { status: 'error', ...failure };
    await page.route('**/api/profile/update', (route) => route.fulfill({ status, json }));
    await page.getByRole('button', { name: 'Update profile' }).click();
  }

  await submitFor(500, { code: 'internal', message: 'Reference: 1234abcd' });
  await expect(page.getByText('Failed to update profile', { exact: true })).toBeAttached();
  await expect(page.getByText('Reference: 1234abcd')).toBeAttached();

  await submitFor(422, { code: 'new', message: 'No', errors: { username: ['First', 'Second'] } });
  await expect(page.getByLabel('Username')).toHaveAccessibleDescription('First');
  await page.close();
});

test('a stored token signs in without a cookie', async ({ page, openPortal }) => {
  const portal = await openPortal({ bot: false });
  const { token } = await portal.pilot('Nova');
  await page.addInitScript(`localStorage.token = '${token}'`);
  await page.goto(portal.url);
  await expect(page).toHaveURL(`${portal.url}/dashboard`);
});
