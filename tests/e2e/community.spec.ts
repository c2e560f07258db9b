import type { Page } from '@playwright/test';
import {
  expect,
  expectAccessible,
  GAME_API_KEY,
  logInToDemo,
  openAsAdmin,
  openInDemo,
  test,
} from './fixtures';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

test('an admin renames a title, and a pilot who has achieved it wears it', async ({
  page,
  openPortal,
}) => {
  const portal = await openPortal({ bot: false });
  const boss = await openAsAdmin(page, portal, '/admin/titles');
  await portal.call('/game/progress', {
    token: GAME_API_KEY,
    body: { at: new Date(), pilots: [{ userId: boss.id, titles: [2, 458] }] },
  });

  await page.getByRole('searchbox').fill('458');
  await button(page, 'Edit Title 458').click();
  await page.getByRole('dialog').getByLabel('Name').fill('<Tester>');
  await button(page, 'Save').click();
  await expect(page.getByRole('cell', { name: '<Tester>', exact: true })).toBeVisible();
  await expectAccessible(page);

  await page.goto(`${portal.url}/titles`);
  const active = page.getByRole('region', { name: 'Active Title' });
  await expect(active).toContainText('No title selected');
  await expect(page.getByRole('radio')).toHaveCount(109);
  await expect(page.getByRole('radio', { name: 'Emperor' })).toBeDisabled();
  await expectAccessible(page);

  await page.getByRole('tab', { name: 'Your Titles' }).click();
  await expect(page.getByText('Achieved', { exact: true })).toHaveCount(2);
  await Promise.all([
    page.waitForResponse('**/update-title'),
    page.getByRole('radio', { name: '<Tester>' }).check(),
  ]);
  await page.reload();
  await expect(active).toContainText('<Tester>');
  await button(page, 'Wear no title').click();
  await expect(active).toContainText('No title selected');
});

test("an admin edits a day's reward, and claiming it in the dialog delivers it", async ({
  page,
  openPortal,
}) => {
  const portal = await openPortal({ bot: false });
  await openAsAdmin(page, portal, '/admin/daily');
  await button(page, 'Day 1: Laser x1').click();
  await page.getByLabel('Name').fill('Log Disk');
  await page.getByLabel('Quantity').fill('12');
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expectAccessible(page);

  await page.getByRole('button', { name: /Daily Login.*a bonus is waiting/ }).click();
  const days = page.getByRole('dialog', { name: 'DAILY LOGIN BONUS' }).getByRole('listitem');
  await expect(days).toHaveCount(25);
  await button(page, 'Claim').click();
  await expect(days.first()).toContainText('Day 1: Log Disk x12, claimed');
  await expect(button(page, 'Claimed')).toBeDisabled();
  await expect(page.getByText('a bonus is waiting')).toHaveCount(0);

  const { body } = await portal.call('/game/deliveries', { token: GAME_API_KEY });
  expect(body.data).toMatchObject([{ itemKey: 'log-disk', amount: 12 }]);
});

test('on a phone the calendar keeps its seven columns', async ({ page, demo }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await logInToDemo(page, demo);
  await page.getByRole('button', { name: 'Daily Login' }).click();
  const days = page.getByRole('dialog').getByRole('listitem');
  await expect(days.nth(6)).toContainText('Day 7: Voucher x20, today');
  await expectAccessible(page);

  const [first, seventh, eighth] = await Promise.all(
    [0, 6, 7].map((index) => days.nth(index).boundingBox()),
  );
  expect(seventh?.y).toBe(first?.y);
  expect(eighth?.x).toBe(first?.x);
  await expect(days.nth(6)).toBeInViewport({ ratio: 1 });
});

test("a visitor's ticket survives a failed call", async ({ page, demo }) => {
  await page.goto(demo.url);
  await button(page, 'SUPPORT').click();
  await button(page, 'Submit ticket').click();
  await expect(page.getByRole('alert')).toHaveText([
    'Please select a request type',
    'User ID is required',
    'Invalid email address',
    'Message is required',
  ]);
  await expectAccessible(page);

  await page.getByLabel('Request type').selectOption('Payment problem');
  await page.getByLabel('User ID').fill('Nova');
  await page.getByLabel('Email').fill('nova@example.test');
  await page.getByLabel('Message').fill('I was charged twice.');
  await page.route('**/api/support', (route) => route.fulfill({ status: 408 }), { times: 1 });
  await button(page, 'Submit ticket').click();
  await expect(page.getByText('Failed to submit support ticket. Please try again.')).toBeVisible();
  await button(page, 'Submit ticket').click();
  await expect(page.getByText('Support ticket submitted successfully!')).toBeVisible();
  await expect(page.getByLabel('Message')).toBeEmpty();
});

test('a ticket goes back and forth, and a reply that came second is not lost', async ({
  page,
  openPortal,
}) => {
  const portal = await openPortal({ bot: false });
  const { id, token } = await openAsAdmin(page, portal, '/support');
  const ticketLink = page.getByRole('link', { name: /Game problem #/ });
  const messages = page.getByRole('list', { name: 'Messages' }).getByRole('listitem');
  await expect(page.getByLabel('User ID')).toHaveValue(id);
  await page.getByLabel('Request type').selectOption('Game problem');
  await page.getByLabel('Message').fill('<b>Stuck</b>');
  await button(page, 'Submit ticket').click();
  await expect(page.getByRole('region', { name: 'Your tickets' })).toContainText('<b>Stuck</b>');

  await page.goto(`${portal.url}/admin/support`);
  await expect(ticketLink).toBeVisible();
  await expectAccessible(page);
  await ticketLink.click();
  await page.getByLabel('Reply').fill('We have towed you home.');
  const [ticket] = (await portal.call('/support', { token })).body.data.tickets;
  await portal.call(`/admin/support/${ticket._id}/reply`, { token, body: { reply: 'Restart.' } });
  await button(page, 'Send reply').click();
  await expect(messages).toHaveText([/Stuck/, /Restart/]);
  await button(page, 'Send reply').click();
  await expect(messages).toHaveCount(3);
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Support 1 unread' }).click();
  await ticketLink.click();
  await expect(page.getByRole('link', { name: 'Support', exact: true })).toBeVisible();
  await page.getByLabel('Reply').fill('Thank you!');
  await button(page, 'Send reply').click();
  await expect(messages).toHaveText([/Stuck/, /Restart/, /towed you home/, /Thank you/]);
  await expectAccessible(page);
});

test('an admin previews and publishes news, and the carousel turns through it', async ({
  page,
  openPortal,
}) => {
  const portal = await openPortal({ bot: false });
  await openAsAdmin(page, portal, '/admin/news');
  await button(page, 'Write news').click();
  await page.getByLabel('Title', { exact: true }).fill('Double honor');
  await page.getByLabel('Picture').selectOption('pet.webp');
  await page.getByLabel('Description').fill('<em>Fly!</em><img src="http://127.0.0.1:9/a.png">');
  await expect(page.getByRole('region', { name: 'Preview' }).getByRole('emphasis')).toHaveText(
    'Fly!',
  );
  await expectAccessible(page);
  await button(page, 'Publish').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await button(page, 'Move down').first().click();
  await expect(page.getByRole('heading', { level: 2 }).nth(1)).toHaveText('Double honor');
  await expectAccessible(page);

  await page.goto(`${portal.url}/dashboard`);
  const headline = page.getByRole('region', { name: 'News' }).getByRole('heading');
  await expect(headline).toHaveText('P.E.T now available!');
  await button(page, 'Next news item').click();
  await expect(headline).toHaveText('Double honor');
  await button(page, 'Show P.E.T now available!').click();
  await button(page, 'Previous news item').click();
  await expect(headline).toHaveText('Server reset');
  await expectAccessible(page);
});

test('the Codex shows the crafting chain, and finds items by category and by search', async ({
  page,
  demo,
}) => {
  await openInDemo(page, demo, 'Player', '/codex');
  await expect(page.getByRole('region', { name: 'Crafting chain' })).toContainText('20 Prometium');
  await expectAccessible(page);

  const names = page.getByRole('heading', { level: 3 });
  await page.getByRole('button', { name: /^Drones/ }).click();
  await expect(names).toHaveText(['Flax', 'Iris', 'Apis', 'Zeus']);
  await page.getByRole('searchbox').fill('plt3030');
  await expect(names).toHaveText(['PLT-3030']);
  await page.reload();
  await expect(names).toHaveText(['PLT-3030']);

  await page.goto(`${demo.url}/codex?search=warp`);
  await expect(page.getByText('No items found.')).toBeVisible();
  await page.getByRole('link', { name: 'Codex' }).click();
  await expect(names.first()).toHaveText('Prometium');
});
