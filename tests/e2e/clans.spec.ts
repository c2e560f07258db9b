import type { Page } from '@playwright/test';
import { setUpServer } from '#demo/discord-settings';
import { textOf } from '#demo/discord/text';
import { startStarport } from '#tests/support/process';
import { expect, expectAccessible, logIn, logInToDemo, test } from './fixtures';

const WOLVES = { name: 'Wolves', tag: 'WOLF', description: 'We fly together.' };

const openTab = (page: Page, name: string) => page.getByRole('tab', { name }).click();

const confirm = (page: Page, name: string) =>
  page.getByRole('dialog').getByRole('button', { name, exact: true }).click();

test('a pilot applies with /clan apply, an admin accepts with the button, and the browser shows the member', async ({
  page,
  openPortal,
}) => {
  const portal = await openPortal();
  const { discord } = portal;
  const [nova, vega] = [await portal.pilot('Nova'), await portal.pilot('Vega')];

  await test.step('found a clan on the web', async () => {
    await logIn(page, portal, 'Nova');
    await page.getByRole('navigation').getByRole('link', { name: 'Clan' }).click();
    await expect(page.getByText('No clans found.')).toBeVisible();
    await openTab(page, 'Create Clan');
    await page.getByLabel('Clan name').fill(WOLVES.name);
    await page.getByLabel('Clan tag').fill('WOLVES');
    await page.getByLabel('Description').fill(WOLVES.description);
    await expect(page.getByText('Clan tag must be at most 5 characters long')).toBeVisible();
    await expect(page.getByRole('button', { name: 'Create Clan' })).toBeDisabled();
    await page.getByLabel('Clan tag').fill(WOLVES.tag);
    await page.getByRole('button', { name: 'Create Clan' }).click();
    await expect(page.getByText('No news or announcements to show')).toBeVisible();
  });

  await discord.slash('clan apply', { clan: 'wolf', message: 'Let me in' }, vega);
  const request = await discord.waitFor(() => discord.botMessages(discord.dmWith(nova.user))[0]);
  expect(textOf(request)).toContain('Let me in');
  await discord.button(request, 'Accept');

  await openTab(page, 'Members');
  await expect(page.getByRole('row', { name: /Vega/ })).toBeVisible();

  await test.step('hand the clan over, and leave it', async () => {
    await page.getByRole('row', { name: /Nova/ }).getByRole('button', { name: 'Remove' }).click();
    await expect(page.getByRole('dialog')).toContainText('You are the last admin');
    await confirm(page, 'Promote');
    await confirm(page, 'Remove');
    await expect(page.getByRole('listitem').filter({ hasText: 'Wolves' })).toContainText(
      '1 member',
    );
  });
});

test('a pilot applies in the browser, an admin accepts there, and Discord shows the member', async ({
  page,
  openPortal,
}) => {
  const portal = await openPortal();
  const { discord } = portal;
  const [nova, vega] = [await portal.pilot('Nova'), await portal.pilot('Vega')];
  await discord.slash('clan create', WOLVES, nova);

  await logIn(page, portal, 'Vega');
  await page.goto(`${portal.url}/clan`);
  await page.getByRole('button', { name: 'Apply to Join' }).click();
  await page.getByLabel('Why do you want to join this clan?').fill('Let me in');
  await confirm(page, 'Submit Application');
  await expect(page.getByText('Application Pending')).toBeVisible();
  await openTab(page, 'Pending Applications');
  await expect(page.getByRole('tabpanel')).toContainText('Let me in');

  await page.getByRole('button', { name: 'Logout' }).click();
  await page.waitForURL(`${portal.url}/`);
  await logIn(page, portal, 'Nova');
  await page.getByRole('link', { name: 'Clan 1 waiting' }).click();
  await openTab(page, 'Applicants');
  await page.getByRole('button', { name: 'Accept' }).click();
  const request = await discord.waitFor(() => discord.botMessages(discord.dmWith(nova.user))[0]);
  await confirm(page, 'Accept');
  await expect(page.getByText('Approved')).toBeVisible();

  const outcome = await discord.waitFor(() => discord.botMessages(discord.dmWith(vega.user))[0]);
  expect(outcome.content).toContain('Wolves accepted your application');
  expect(textOf((await discord.slash('clan members', {}, nova)).message!)).toContain('**Vega**');

  await test.step('the button in the direct message outlives a restart', async () => {
    await page.close();
    await portal.stop();
    const { environment } = setUpServer(discord);
    const restarted = await startStarport({ ...environment, DATA_DIR: portal.dataDir });
    try {
      await restarted.botIs('online');
      await discord.button(request, 'Reject');
      expect(request.content).toContain('Nova accepted Vega into the clan.');
    } finally {
      await restarted.stop();
    }
  });
});

test('an admin is asked before they make themselves a plain member', async ({
  page,
  openPortal,
}) => {
  const portal = await openPortal({ bot: false });
  const [nova, vega] = [await portal.pilot('Nova'), await portal.pilot('Vega')];
  const post = async ({ token }: typeof nova, path: string, body: object) =>
    (await portal.call(`/clan${path}`, { token, body })).body.data;
  const clan = await post(nova, '', WOLVES);
  const application = await post(vega, `/${clan._id}/apply`, {});
  await post(nova, `/applications/${application._id}/status`, { status: 'approved' });
  await logIn(page, portal, 'Nova');
  await page.goto(`${portal.url}/clan?tab=members`);
  await page.getByLabel('Role of Vega').selectOption('Admin');
  await expect(page.getByText(/^Vega is now/)).toBeVisible();
  await page.reload();

  const ownRole = page.getByLabel('Role of Nova');
  await ownRole.selectOption('Member');
  await confirm(page, 'Cancel');
  await expect(ownRole).toHaveValue('admin');

  await ownRole.selectOption('Member');
  await confirm(page, 'Step down');
  await expect(page.getByRole('row', { name: /Nova/ })).toContainText('MemberLeave');
  await expect(page.getByRole('tab', { name: 'Applicants' })).toHaveCount(0);
});

test('a clan founded in Discord replaces the joining tabs at the next turn of a tab', async ({
  page,
  openPortal,
}) => {
  const portal = await openPortal();
  const nova = await portal.pilot('Nova');
  await logIn(page, portal, 'Nova');
  await page.goto(`${portal.url}/clan`);
  await expect(page.getByText('No clans found.')).toBeVisible();

  await portal.discord.slash('clan create', WOLVES, nova);
  await openTab(page, 'Pending Applications');
  await expect(page.getByRole('region', { name: 'Clan Information' })).toContainText('Wolves');
});

test("a clan admin's tabs are accessible, and post news and settle diplomacy", async ({
  page,
  demo,
}) => {
  await logInToDemo(page, demo);
  await page.goto(`${demo.url}/clan`);
  for (const [tab, content] of [
    ['General', 'Gate night on Friday'],
    ['Members', 'Last active'],
    ['Applicants', 'Applied on'],
    ['Diplomacy', 'Iron Nebula'],
  ] as const) {
    await openTab(page, tab);
    await expect(page.getByRole('tabpanel').first()).toContainText(content);
    await expectAccessible(page);
  }

  await page.getByRole('searchbox').fill('night');
  await page.getByRole('combobox', { name: 'Clan' }).selectOption({ label: '[OWL] Night Watch' });
  await page.getByLabel('Reason').fill('We never sleep either.');
  await page.getByRole('button', { name: 'Submit Diplomacy Request' }).click();
  await expect(page.getByText('Your alliance request has been sent to Night Watch.')).toBeVisible();
  await openTab(page, 'Incoming Requests');
  await page.getByRole('button', { name: 'Accept' }).click();
  await expect(page.getByText('No incoming requests')).toBeVisible();

  await openTab(page, 'General');
  await page.getByRole('button', { name: 'Create News' }).click();
  await page.getByLabel('Title').fill('New allies');
  await page.getByLabel('Content').fill('Do not shoot the miners.');
  await confirm(page, 'Publish');
  await expect(
    page.getByRole('region', { name: 'Clan News' }).getByRole('listitem').first(),
  ).toContainText('New allies');

  await page.getByRole('link', { name: 'Clan leaderboard' }).click();
  await expect(page.getByRole('row', { name: /Void Runners/ })).toBeVisible();
});

test('a site admin finds a clan, renames it and disbands it', async ({ page, demo }) => {
  await logInToDemo(page, demo, 'Admin');
  await page.goto(`${demo.url}/clan`);
  await page.getByPlaceholder('Search for clans...').fill('SILENT');
  await expect(page.getByRole('tabpanel').getByRole('listitem')).toContainText('Not recruiting');
  await expectAccessible(page);

  await page.goto(`${demo.url}/admin/clans`);
  await page.getByRole('searchbox').fill('shh');
  await expect(page.getByRole('heading', { name: '1 clan' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Rename' }).click();
  await page.getByLabel('Clan name').fill('Quiet Orbit');
  await confirm(page, 'Save');
  await expect(page.getByRole('heading', { name: '[SHH] Quiet Orbit' })).toBeVisible();
  await page.getByRole('button', { name: 'Disband' }).click();
  await confirm(page, 'Disband');
  await expect(page.getByText('No clans found.')).toBeVisible();
});
