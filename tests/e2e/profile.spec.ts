import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { registration } from '#tests/support/forms';
import { expect, expectAccessible, logIn, openAs, PASSWORD, test, type Portal } from './fixtures';

async function downloadData(page: Page) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Download my data' }).click(),
  ]);
  return JSON.parse(readFileSync(await download.path(), 'utf8'));
}

async function deleteNova(page: Page, portal: Portal) {
  await page.getByRole('button', { name: 'Delete my account' }).click();
  await page.getByLabel('Type your username').fill('Nova');
  await page.getByLabel('Current password').fill(PASSWORD);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Delete for good' }).click();
  await expect(page.getByText('Your account has been deleted.')).toBeVisible();
  await expect(page).toHaveURL(`${portal.url}/`);
  const login = await portal.call('/auth/token', {
    body: { username: 'Nova', password: PASSWORD },
  });
  expect(login.status).toBe(422);
}

test('a pilot changes their name and their password', async ({ page, openPortal }) => {
  const portal = await openPortal({ bot: false });
  await portal.pilot('Pilot');
  const nova = await portal.pilot('Nova');
  await logIn(page, portal, 'Nova');
  await page.getByRole('link', { name: 'Profile' }).click();
  await expect(page.getByLabel('Email')).toHaveValue(nova.email);
  await expect(page.getByLabel('Email')).not.toBeEditable();

  async function rename(username: string, outcome: string) {
    await page.getByLabel('Username').fill(username);
    await page.getByRole('button', { name: 'Update profile' }).click();
    await expect(page.getByText(outcome, { exact: true })).toBeVisible();
    await expect(page.getByLabel('Username')).toHaveValue(username);
  }
  await rename('ab', 'Username must be at least 3 characters');
  await rename('pilot', 'This username is already taken');
  await expectAccessible(page);
  await page.route('**/api/profile/update', (route) => route.fulfill({ status: 408 }), {
    times: 1,
  });
  await rename('Vega', 'Failed to update profile');
  await rename(
    'Vega',
    'Profile updated successfully. If you are in-game please restart the game to see the changes.',
  );

  async function changePassword(current: string, confirmation: string, outcome: string) {
    await page.getByLabel('Current password').fill(current);
    await page.getByLabel('New password').fill('brand new');
    await page.getByLabel('Confirm password').fill(confirmation);
    await page.keyboard.press('Enter');
    await expect(page.getByText(outcome, { exact: true })).toBeVisible();
  }
  await page.getByRole('tab', { name: 'Password' }).click();
  await changePassword('', 'brand new', 'Current password is required');
  await changePassword(PASSWORD, 'short', 'Password must be at least 8 characters');
  await changePassword(PASSWORD, 'brand old', "Passwords don't match");
  await changePassword('not this one', 'brand new', 'Current password is incorrect');
  await expectAccessible(page);
  await changePassword(PASSWORD, 'brand new', 'Password updated successfully');
  await expect(page.getByLabel('Current password')).toHaveValue('');

  expect((await portal.call('/auth/session', { token: nova.token })).status).toBe(401);
  expect((await page.request.get(`${portal.url}/api/auth/session`)).status()).toBe(200);
});

test('a pilot downloads their data, signs out everywhere and deletes their account', async ({
  page,
  openPortal,
}) => {
  const portal = await openPortal({ bot: false });
  const nova = await portal.pilot('Nova');
  await openAs(page, portal, 'Nova', '/profile?tab=account');

  const data = await downloadData(page);
  expect(data.account).toMatchObject({ id: nova.id, email: nova.email });
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Sign out everywhere' }).click();
  await page.getByRole('button', { name: 'Yes, sign out' }).click();
  await expect(page).toHaveURL(`${portal.url}/`);
  expect((await portal.call('/auth/session', { token: nova.token })).status).toBe(401);

  await openAs(page, portal, 'Nova', '/profile?tab=account');
  await deleteNova(page, portal);
});

for (const [who, bot, home] of [
  ['an unverified user', true, '/verify'],
  ['a pilot without a company', false, '/choose-company'],
] as const) {
  test(`${who} downloads their data and deletes their account`, async ({ page, openPortal }) => {
    const portal = await openPortal({ bot });
    await portal.call('/auth/register', { body: registration('Nova') });
    await openAs(page, portal, 'Nova', '/profile');
    await expect(page).toHaveURL(portal.url + home);

    expect((await downloadData(page)).account).toMatchObject({ username: 'Nova' });
    await deleteNova(page, portal);
  });
}

test('turning the page of the logins keeps them in view', async ({ page, openPortal }) => {
  const portal = await openPortal({ bot: false });
  await portal.pilot('Nova');
  for (let count = 0; count < 19; count++)
    await portal.call('/auth/token', { body: registration('Nova') });
  await openAs(page, portal, 'Nova', '/profile?tab=account');
  await page.getByRole('button', { name: 'Next page' }).click();
  await expect(page.getByText('Page 2 of')).toBeInViewport();
});
