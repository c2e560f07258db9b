import type { Page } from '@playwright/test';
import { questForm } from '#tests/support/quests';
import {
  expect,
  expectAccessible,
  GAME_API_KEY,
  logInToDemo,
  openAs,
  openAsAdmin,
  openInDemo,
  test,
  type Portal,
} from './fixtures';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const menu = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Admin' }).getByRole('link', { name });

async function restartGame(portal: Portal) {
  const { data } = (await portal.call('/game/content', { token: GAME_API_KEY })).body;
  await portal.call('/game/content/loaded', {
    token: GAME_API_KEY,
    body: { version: data.version },
  });
  return data;
}

test('an admin edits a mob and an item, and sees both waiting and audited', async ({
  page,
  openPortal,
}) => {
  const portal = await openPortal({ bot: false });
  await restartGame(portal);
  await openAsAdmin(page, portal, '/admin/mobs');
  await expect(page.getByRole('columnheader')).toHaveText([
    'Name',
    'Experience',
    'Honor',
    'Credits',
    'Uridium',
    'Actions',
  ]);
  await button(page, 'Uridium').click();
  await button(page, 'Uridium').click();
  await expect(page.getByRole('rowheader').first()).toContainText('Century Falcon');

  await page.getByLabel('Search mobs...').pressSequentially('crazy u');
  await expect(page.getByRole('rowheader')).toHaveText([/Crazy Ufo #107\s+Not set/]);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Edit Crazy Ufo' }).click();
  await page.getByLabel('Credits').fill('-5');
  await button(page, 'Save Rewards').click();
  await expect(page.getByText('Credits must be a whole number')).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Credits').fill('12500');
  await button(page, 'Save Rewards').click();
  await expect(page.getByText('Mob rewards updated successfully')).toBeVisible();
  await expect(page.getByRole('row', { name: /Crazy Ufo/ })).toContainText('12,500');
  await expect(page.getByRole('rowheader')).toHaveCount(1);
  await expect(page.getByText('1 change is waiting for a game restart')).toBeVisible();

  await menu(page, 'Item Names').click();
  await button(page, 'Rename Item 9').click();
  await page.getByLabel('Name', { exact: true }).fill('<b>Leonov</b>');
  await button(page, 'Rename').click();
  await expect(button(page, 'Rename <b>Leonov</b>')).toBeVisible();
  await expectAccessible(page);

  await menu(page, 'Audit Log').click();
  await page.getByLabel('Area').selectOption('Item');
  await expect(page.getByRole('deletion')).toHaveText(['was Item 9']);
  await expect(page.getByRole('insertion')).toHaveText(['now <b>Leonov</b>']);

  await menu(page, 'Overview').click();
  await expect(page.getByText('2 changes are waiting')).toBeVisible();
  await button(page, 'Run now').click();
  await expect(page.getByText('The ranking is up to date.')).toBeVisible();
});

test.describe('in Berlin', () => {
  test.use({ timezoneId: 'Europe/Berlin' });

  test('an event is scheduled in local time and shows on the dashboard', async ({
    page,
    openPortal,
  }) => {
    const portal = await openPortal({ bot: false });
    const { token } = await openAsAdmin(page, portal, '/dashboard');
    const card = page.getByRole('region', { name: 'Upcoming events' });
    await expect(card).toContainText('No events in near future');
    await expect(card.getByRole('timer')).not.toHaveText(await card.getByRole('timer').innerText());

    await page.goto(`${portal.url}/admin/events`);
    await button(page, 'Schedule Event').click();
    await page.getByLabel('Title').fill('Summer Hunt');
    await page.getByLabel('Start').fill('2099-07-03T18:00');
    await page.getByLabel('Reward multiplier').fill('1.5');
    await button(page, 'Save Event').click();
    await expect(page.getByText('End must be after the start')).toBeVisible();
    await expectAccessible(page);
    await page.getByLabel('End', { exact: true }).fill('2099-07-05T18:00');
    await button(page, 'Save Event').click();
    await expect(page.getByRole('heading', { name: 'Summer Hunt' })).toBeVisible();
    expect((await portal.call('/events', { token })).body.data).toMatchObject([
      { startsAt: '2099-07-03T16:00:00.000Z' },
    ]);

    await page.goto(`${portal.url}/dashboard`);
    await expect(card).toContainText('1.5× rewards');
    await page.goBack();
    await button(page, 'Delete Summer Hunt').click();
    await button(page, 'Yes, delete event').click();
    await expect(page.getByText('No events yet')).toBeVisible();
  });
});

test("an event's quests are ticked in its dialog, and a deleted one can be unticked", async ({
  page,
  openPortal,
}) => {
  const portal = await openPortal({ bot: false });
  const { token } = await openAsAdmin(page, portal, '/admin/events');
  for (const title of ['Harvest', 'Hunt', 'Patrol']) {
    await portal.call('/admin/quests', { token, body: questForm({ title }) });
  }

  await button(page, 'Schedule Event').click();
  await page.getByLabel('Title').fill('Weekend');
  await page.getByRole('checkbox', { name: 'Patrol' }).check();
  await page.getByLabel('Search quests...').fill('HUN');
  await page.getByLabel('Search quests...').press('Enter');
  await page.getByRole('checkbox').check();
  await button(page, 'Save Event').click();
  await expect(page.getByText('2 event quests')).toBeVisible();
  expect(await restartGame(portal)).toMatchObject({
    quests: [{ title: 'Harvest' }],
    retiredQuests: [{ title: 'Hunt' }, { title: 'Patrol' }],
  });

  await menu(page, 'Quest Management').click();
  await button(page, 'Delete Hunt').click();
  await button(page, 'Delete quest').click();
  await expect(page.getByText('Quest deleted.')).toBeVisible();
  await menu(page, 'Events').click();
  await button(page, 'Edit Weekend').click();
  await page.getByRole('checkbox', { name: 'Hunt Deleted' }).uncheck();
  await button(page, 'Save Event').click();
  await expect(page.getByText('1 event quest')).toBeVisible();
});

test('an admin finds a pilot and takes every measure', async ({ page, openPortal }) => {
  const portal = await openPortal();
  const nova = await portal.pilot('Nova');
  await openAsAdmin(page, portal, '/admin/pilots');
  await page.getByLabel('Search pilots...').pressSequentially('OVA');
  await expect(page.getByRole('rowheader')).toHaveText(['Nova']);
  await page.getByRole('link', { name: 'Nova' }).click();
  const access = page.getByRole('region', { name: 'Access' });

  await button(page, 'Ban').click();
  await page.getByLabel('Reason').fill('Botting');
  await button(page, '7 days').click();
  await expectAccessible(page);
  await button(page, 'Ban until then').click();
  await expect(access).toContainText('Banned until');
  await button(page, 'Lift ban').click();
  await expect(access).toContainText('Not banned');

  await button(page, 'Change company').click();
  await page.getByLabel('Company', { exact: true }).selectOption('VRU');
  await button(page, 'Move pilot').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(access).toContainText('VRU');

  await page.getByLabel('Title', { exact: true }).selectOption('Space Cleaner #2');
  await button(page, 'Grant title').click();
  await expect(button(page, 'Revoke Space Cleaner')).toBeVisible();
  await page.getByLabel('Item key').fill('rockets');
  await button(page, 'Send item').click();
  await button(page, 'Yes, send it').click();
  await expect(page.getByRole('list', { name: 'Waiting deliveries' })).toContainText('rockets x1');

  await button(page, 'Change role').click();
  await page.getByRole('combobox', { name: 'Role' }).selectOption('admin');
  await button(page, 'Yes, change role').click();
  await expect(access).toContainText('Site admin');
  await portal.call('/profile/update', { token: nova.token, body: { username: 'Comet' } });
  await button(page, 'Unlink').click();
  await button(page, 'Unlink Discord').click();
  await expect(access).toContainText('Not linked');
  await expect(page.getByRole('heading', { name: 'Comet' })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Past actions' }).click();
  await expect(page.getByRole('heading', { name: '7 entries' })).toBeVisible();
});

test('a message that cannot be delivered shows its cause, and can be discarded', async ({
  page,
  openPortal,
}) => {
  const portal = await openPortal({ settings: { DISCORD_STAFF_CHANNEL_ID: '100000000000000009' } });
  const { email, token } = await portal.pilot('Boss', 'admin');
  const ticket = {
    requestType: 'game-problem',
    userId: 'Boss',
    email,
    message: 'My ship is stuck.',
  };
  await portal.call('/support', { body: ticket });
  await expect
    .poll(async () => (await portal.call('/admin/overview', { token })).body.data.undelivered)
    .toHaveLength(1);

  await openAs(page, portal, 'Boss', '/admin');
  const panel = page.getByRole('region', { name: 'Undelivered messages' });
  await expect(panel).toContainText('DISCORD_STAFF_CHANNEL_ID');
  await expectAccessible(page);
  await button(page, 'Discard').click();
  await button(page, 'Yes, discard').click();
  await expect(panel).toContainText('No mail or Discord message is held up.');
});

test("the demo's lists have entries, and are accessible", async ({ page, demo }) => {
  await logInToDemo(page, demo, 'Admin');
  const pages = {
    events: 'Double Reward Days',
    'pilots?filter=banned': '2 accounts',
    'audit?area=pilot': 'Pilot · Ban',
  };
  for (const [path, text] of Object.entries(pages)) {
    await page.goto(`${demo.url}/admin/${path}`);
    await expect(page.getByText(text).first()).toBeVisible();
    await expectAccessible(page);
  }
});

test("on a phone the menu shows the whole of the open page's tab", async ({ page, demo }) => {
  await logInToDemo(page, demo, 'Admin');
  await page.setViewportSize({ width: 360, height: 740 });
  const tab = page.getByRole('navigation', { name: 'Admin' }).locator('[aria-current]');
  for (const path of ['quests', 'daily', 'audit']) {
    await page.goto(`${demo.url}/admin/${path}`);
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    await page.evaluate('document.fonts.ready');
    await expect(tab).toBeInViewport({ ratio: 0.99 });
  }

  await page.setViewportSize({ width: 1440, height: 900 });
  await menu(page, 'Title Names').click();
  await page.setViewportSize({ width: 360, height: 740 });
  await expect(tab).toBeInViewport({ ratio: 0.99 });
});

test('what has just happened is not told as yet to come', async ({ page, openPortal }) => {
  const portal = await openPortal({ bot: false });
  await openAsAdmin(page, portal, '/admin');
  const time = page
    .getByRole('listitem')
    .filter({ hasText: /^Ranking/ })
    .locator('time');
  await button(page, 'Run now').click();
  await expect(page.getByText('The ranking is up to date.')).toBeVisible();
  await expect(button(page, 'Run now')).toBeEnabled();
  const before = await time.getAttribute('datetime');

  await portal.pilot('Nova');
  await button(page, 'Run now').click();
  await expect(time).not.toHaveAttribute('datetime', before!);
  // Read once, since the wrong text would mend itself at the next tick.
  expect(await time.textContent()).not.toBe('in a moment');
});

test('a filter in the address that is not on offer hides no mob', async ({ page, demo }) => {
  await openInDemo(page, demo, 'Admin', '/admin/mobs');
  const rows = page.getByRole('rowheader');
  await expect(rows.first()).toBeVisible();
  const count = await rows.count();
  await page.goto(`${demo.url}/admin/mobs?filter=bosses`);
  await expect(rows).toHaveCount(count);
});
