import type { Page } from '@playwright/test';
import { DEMO_PASSWORD } from '#demo/galaxy/pilots';
import { expect, logIn, logInToDemo, PASSWORD, test as base } from './fixtures';

const NOT_LOADED = /A part of this page could not be loaded/;

const test = base.extend<{ noisyPage: Page }>({
  /** A page of its own, on which an error in the console is right. */
  async noisyPage({ browser }, use) {
    const page = await browser.newPage({ reducedMotion: 'reduce' });
    await use(page);
    await page.close();
  },
});

async function submitLogin(page: Page, username: string, password: string) {
  await page.getByLabel('Username').fill(username);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await page.keyboard.press('Enter');
}

/** Returns what lets them through. */
async function holdScripts(page: Page, pattern: string) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

test('a login that is submitted before its script has arrived goes through, once', async ({
  page,
  openPortal,
}) => {
  const portal = await openPortal();
  await portal.pilot('Nova');
  await page.goto(portal.url);
  const release = await holdScripts(page, '**/assets/*.js');
  const logins: unknown[] = [];
  page.on(
    'request',
    (request) => request.url().endsWith('/auth/login') && logins.push(request.postDataJSON()),
  );

  await submitLogin(page, 'Nova', PASSWORD);
  await expect(page.getByRole('button', { name: 'Log in', exact: true })).toBeDisabled();
  await page.keyboard.press('Enter');
  expect(logins).toEqual([]);

  release();
  await expect(page).toHaveURL(`${portal.url}/dashboard`);
  expect(logins).toEqual([{ username: 'Nova', password: PASSWORD }]);
});

test('a pilot whose login ended on the login page gets past that page', async ({ page, demo }) => {
  await logInToDemo(page, demo);
  // An open dashboard would be the first to notice.
  await page.goto('about:blank');
  await page.context().clearCookies();
  // The script that would lead a signed-in user away comes after the news that they are not.
  const release = await holdScripts(page, '**/assets/pages-*.js');
  await page.goto(`${demo.url}/login`);
  await expect(page.getByText('Your login has ended')).toBeVisible();

  release();
  await submitLogin(page, 'Player', DEMO_PASSWORD);
  await expect(page).toHaveURL(`${demo.url}/dashboard`);
});

test('a form whose script does not arrive says so, and the others keep what was typed', async ({
  noisyPage: page,
  demo,
}) => {
  await page.goto(demo.url);
  await page.route('**/assets/*.js', (route) => route.abort());
  await submitLogin(page, 'Nova', PASSWORD);
  await expect(page.getByRole('alert')).toHaveText(NOT_LOADED);

  for (const name of ['REGISTER', 'SUPPORT', 'LOGIN']) {
    await page.getByRole('button', { name, exact: true }).click();
    await expect(page.getByRole('region', { name }).getByRole('alert')).toHaveText(NOT_LOADED);
  }
  await expect(page.getByLabel('Username')).toHaveValue('Nova');

  await page.unrouteAll();
  await page.getByRole('button', { name: 'Reload' }).click();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.getByRole('button', { name: 'REGISTER', exact: true }).click();
  await expect(page.getByLabel('Confirm password')).toBeVisible();
});

test('a failure is not silent when the toasts do not arrive', async ({ noisyPage: page, demo }) => {
  await page.route('**/assets/toast-list-*.js', (route) => route.abort());
  await page.route('**/api/auth/login', (route) => route.abort());
  await page.goto(demo.url);
  await submitLogin(page, 'Nova', PASSWORD);
  await expect(page.getByRole('alert')).toHaveText(NOT_LOADED);
});

test('a pilot whose scripts do not arrive is told so, and stays signed in', async ({
  noisyPage: page,
  openPortal,
}) => {
  const portal = await openPortal();
  await portal.pilot('Nova');
  await logIn(page, portal, 'Nova');
  await page.route(/assets\/(?!index-).*\.js$/, (route) => route.abort());
  await page.reload();
  await expect(page.getByRole('heading')).toHaveText('Unexpected Application Error!');

  await page.unrouteAll();
  await page.getByRole('button', { name: 'Reload' }).click();
  await expect(page.getByRole('button', { name: 'Logout' })).toBeVisible();
});
