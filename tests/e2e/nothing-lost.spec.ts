import type { Page } from '@playwright/test';
import { registration } from '#tests/support/forms';
import {
  expect,
  expectAccessible,
  logIn,
  openAsAdmin,
  openInDemo,
  PASSWORD,
  test,
} from './fixtures';

async function submitLogin(page: Page, username: string, password = PASSWORD) {
  await page.getByLabel('Username').fill(username);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await page.getByRole('button', { name: 'Log in', exact: true }).click();
}

test('a gift is confirmed, goes out once although its answer is lost, and its pilot is told', async ({
  page,
  openPortal,
}) => {
  const portal = await openPortal({ bot: false });
  const nova = await portal.pilot('Nova');
  await openAsAdmin(page, portal, `/admin/pilots/${nova.id}`);
  await page.route(
    '**/send-item',
    async (route) => {
      await route.fetch();
      await route.fulfill({ status: 408, body: '' });
    },
    { times: 1 },
  );

  await page.getByLabel('Item key').fill('rokcets');
  await page.getByRole('button', { name: 'Send item' }).click();
  await expect(page.getByRole('dialog')).toContainText('knows no item with this key');
  await page.getByRole('button', { name: 'Cancel' }).click();
  await page.getByLabel('Item key').fill('rockets');
  await page.getByRole('button', { name: 'Send item' }).click();
  await expect(page.getByRole('dialog')).not.toContainText('knows no item');
  await page.getByRole('button', { name: 'Yes, send it' }).click();
  await expect(page.getByText('An error occurred')).toBeVisible();
  await page.getByRole('button', { name: 'Yes, send it' }).click();

  await expect(
    page.getByRole('list', { name: 'Waiting deliveries' }).getByRole('listitem'),
  ).toHaveText([/rockets x1/]);
  await page.getByRole('button', { name: 'Logout' }).click();
  await expect(page.getByLabel('Username')).toBeVisible();
  await submitLogin(page, 'Nova');
  await expect(page).toHaveURL(/dashboard$/);
  await expect(page.getByText('The staff have sent you rockets x1.')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Got it' }).click();
  await expect(page.getByText('The staff have sent you')).toBeHidden();
});

test("a ban's date without a time is no ban for good, Escape asks first, and a colleague's ban is not overwritten", async ({
  page,
  openPortal,
}) => {
  const portal = await openPortal({ bot: false });
  const nova = await portal.pilot('Nova');
  const boss = await openAsAdmin(page, portal, `/admin/pilots/${nova.id}`);
  await page.getByRole('button', { name: 'Ban', exact: true }).click();
  await page.getByLabel('Reason').fill('Rude in chat');

  await page.getByLabel('Expiry').pressSequentially('01012099');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Expiry must be a date and time')).toBeVisible();

  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog', { name: 'Discard your changes?' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByLabel('Reason')).toHaveValue('Rude in chat');

  await portal.call(`/admin/pilots/${nova.id}/ban`, {
    token: boss.token,
    body: { reason: 'Cheating' },
  });
  await page.getByRole('button', { name: '7 days' }).click();
  await page.getByRole('button', { name: 'Ban until then' }).click();
  await expect(page.getByText('Someone else changed this')).toBeVisible();
  await expect(page.getByLabel('Reason')).toHaveValue('Rude in chat');
  await page.getByRole('button', { name: 'Ban until then' }).click();
  await expect(page.getByText('Pilot banned.')).toBeVisible();

  await test.step("nor is a colleague's new name for the pilot", async () => {
    await page.getByRole('button', { name: 'Rename' }).click();
    const dialog = page.getByRole('dialog');
    await dialog.getByRole('textbox').first().fill('Comet');
    const body = { username: 'Quasar' };
    await portal.call(`/admin/pilots/${nova.id}/rename`, { token: boss.token, body });
    await page.keyboard.press('Enter');
    await expect(page.getByText('Nothing was saved.')).toBeVisible();
    await expect(dialog).toContainText('Quasar');
    await expect(dialog).not.toContainText('now show their values');
  });
});

test('a ticket survives the end of its login, which says so and leads back to the page', async ({
  page,
  openPortal,
}) => {
  const portal = await openPortal({ bot: false });
  const nova = await portal.pilot('Nova');
  await page.goto(`${portal.url}/support`);
  await submitLogin(page, 'Nova');
  await expect(page).toHaveURL(/support$/);
  await page.getByLabel('Request type').selectOption('game-problem');
  await page.getByLabel('Message').fill('My ship is gone.');

  await portal.call('/profile/change-password', {
    token: nova.token,
    body: { currentPassword: PASSWORD, newPassword: 'another password' },
  });
  await page.getByRole('button', { name: 'Submit ticket' }).click();
  await expect(page.getByText('Your login has ended.')).toBeVisible();
  await submitLogin(page, 'Nova', 'another password');

  await expect(page.getByLabel('Message')).toHaveValue('My ship is gone.');
  await page.getByRole('button', { name: 'Submit ticket' }).click();
  await expect(page.getByText('Support ticket submitted successfully!')).toBeVisible();
  expect((await portal.call('/support', { token: nova.token })).body.data.total).toBe(1);
});

test('a double click on Confirm Selection succeeds alone, and a toast leaves Close free on a phone', async ({
  page,
  openPortal,
}) => {
  const portal = await openPortal({ bot: false });
  await portal.call('/auth/register', { body: registration('Nova') });
  await logIn(page, portal, 'Nova');
  await expect(page.getByRole('link', { name: 'Support' })).toBeEnabled();
  const writes: string[] = [];
  page.on('request', (request) => request.method() === 'POST' && writes.push(request.url()));

  await page.getByRole('radio', { name: /EIC/ }).check();
  await page.getByRole('button', { name: 'Confirm Selection' }).dblclick();
  await expect(page).toHaveURL(/dashboard$/);
  expect(writes).toHaveLength(1);

  await page.setViewportSize({ width: 360, height: 640 });
  await page.getByRole('button', { name: /Daily/ }).click();
  await page.getByRole('button', { name: /^Claim/ }).click();
  const toast = page.getByRole('alert').filter({ hasText: 'Claimed' });
  await expect(toast).toBeInViewport({ ratio: 1 });
  const [above, below] = [
    (await toast.boundingBox())!,
    (await page.locator('.modal-box').boundingBox())!,
  ];
  expect(above.y + above.height).toBeLessThanOrEqual(below.y);
});

test('a ticket that was sent does not come back as a draft', async ({ page, openPortal }) => {
  const portal = await openPortal({ bot: false });
  const { email } = await portal.pilot('Nova');
  await logIn(page, portal, 'Nova');
  const open = (name: string) => page.getByRole('banner').getByRole('link', { name }).click();
  await open('Support');
  await expect(page.getByText('No tickets yet')).toBeVisible();
  // The list's refresh gets no answer before the pilot leaves.
  await page.route('**/api/support?*', () => undefined);
  await page.getByLabel('Request type').selectOption('game-problem');
  await page.getByLabel('Message').fill('My ship is gone.');
  await page.getByRole('button', { name: 'Submit ticket' }).click();
  await expect(page.getByText('Support ticket submitted successfully!')).toBeVisible();

  await open('Dashboard');
  await expect(page.getByLabel('Message')).toHaveCount(0);
  await open('Support');
  await expect(page.getByLabel('Message')).toHaveValue('');

  await test.step('nor does a form without a message', async () => {
    await page.getByLabel('Email').fill('old@example.test');
    await open('Dashboard');
    await expect(page.getByLabel('Message')).toHaveCount(0);
    await open('Support');
    await expect(page.getByLabel('Email')).toHaveValue(email);
  });
});

test("the header's counts do not take a pilot whose login has ended off a mailed link", async ({
  page,
  demo,
}) => {
  const path = '/reset-password?token=abc';
  const counts = /api\/(misc\/daily|clan\/waiting)$/;
  let refusedCount = 0;
  // The game's API answers every pilot as the others answer a login that has ended.
  await page.route(counts, (route) => route.continue({ url: `${demo.url}/api/game/content` }));
  page.on('response', (response) => (refusedCount += Number(response.status() === 401)));
  await openInDemo(page, demo, 'Player', path);

  await expect.poll(() => refusedCount).toBeGreaterThanOrEqual(2);
  await expect(page.getByRole('heading', { name: 'Reset password' })).toBeVisible();
  await expect(page).toHaveURL(demo.url + path);
});
