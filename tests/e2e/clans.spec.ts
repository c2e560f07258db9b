import type { Page } from '@playwright/test';
import { setUpServer } from '#demo/discord-settings';
import { textOf } from '#demo/discord/text';
import { startStarport } from '#tests/support/process';
import {
  expect,
  expectAccessible,
  GAME_API_KEY,
  logIn,
  openAs,
  openInDemo,
  test,
  type Portal,
} from './fixtures';

const WOLVES = { name: 'Wolves', tag: 'WOLF', description: 'We fly together.' };

const openTab = (page: Page, name: string) => page.getByRole('tab', { name }).click();

const confirm = (page: Page, name: string) =>
  page.getByRole('dialog').getByRole('button', { name, exact: true }).click();

/** Calls below `/clan`, as a pilot on another device. */
const callerOf =
  (portal: Portal) =>
  async ({ token }: { token: string }, path: string, body: object = {}) =>
    (await portal.call(`/clan${path}`, { token, body })).body.data;

async function foundClan(
  portal: Portal,
  name: string,
  admin: { token: string },
  ...members: { token: string }[]
) {
  const post = callerOf(portal);
  const { _id } = await post(admin, '', { ...WOLVES, name, tag: name.slice(0, 4) });
  for (const member of members) {
    const application = await post(member, `/${_id}/apply`);
    await post(admin, `/applications/${application._id}/status`, { status: 'approved' });
  }
  return _id as string;
}

test('an admin invites a pilot, who accepts and follows the war on the web', async ({
  page,
  openPortal,
}) => {
  const portal = await openPortal();
  const post = callerOf(portal);
  const [nova, rival] = [await portal.pilot('Nova'), await portal.pilot('Rival')];
  await portal.pilot('Vega');
  await foundClan(portal, 'Wolves', nova);
  const proposal = {
    toClanId: await foundClan(portal, 'Bears', rival),
    type: 'war',
    reason: 'For the maps.',
  };
  await post(rival, `/diplomacy/${(await post(nova, '/diplomacy', proposal))._id}/accept`);
  const kill = { id: 1, at: new Date(), killer: { userId: nova.id }, victim: { userId: rival.id } };
  await portal.call('/game/kills', { token: GAME_API_KEY, body: { kills: [kill] } });

  await openAs(page, portal, 'Nova', '/clan?tab=members');
  await page.getByRole('switch', { name: 'Other admins cannot demote' }).click();
  await page.getByRole('button', { name: 'Invite a pilot' }).click();
  await page.getByRole('dialog').getByLabel('Pilot', { exact: true }).fill('vega');
  await confirm(page, 'Send invitation');
  await expect(page.getByRole('region', { name: 'Invitations' })).toContainText('Vega');

  await page.getByRole('button', { name: 'Logout' }).click();
  await expect(page.getByLabel('Username')).toBeVisible();
  await logIn(page, portal, 'Vega');
  await page.getByRole('navigation').getByRole('link', { name: 'Clan 1 waiting' }).click();
  await page.getByRole('button', { name: 'Accept' }).click();
  await confirm(page, 'Accept');
  await openTab(page, 'Members');
  await expect(page.getByRole('row', { name: 'Nova' })).toContainText('Protected founder');
  await openTab(page, 'Wars');
  await expect(page.getByLabel('Score').getByRole('definition')).toHaveText(['1', '0']);
  await expect(page.getByRole('list', { name: 'Latest kills' })).toContainText(
    'Nova destroyed Rival',
  );
  await expectAccessible(page);
});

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

  await openAs(page, portal, 'Vega', '/clan');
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
  await foundClan(portal, 'Wolves', nova, vega);
  await openAs(page, portal, 'Nova', '/clan?tab=members');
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
  await openAs(page, portal, 'Nova', '/clan');
  await expect(page.getByText('No clans found.')).toBeVisible();

  await portal.discord.slash('clan create', WOLVES, nova);
  await openTab(page, 'Pending Applications');
  await expect(page.getByRole('region', { name: 'Clan Information' })).toContainText('Wolves');
});

test("a clan admin's tabs are accessible, and post news and settle diplomacy", async ({
  page,
  demo,
}) => {
  await openInDemo(page, demo, 'Player', '/clan');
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

  await openTab(page, 'Members');
  const banned = page.getByRole('row', { name: /Banned/ });
  await expect(banned).toHaveCount(1);
  await expect(banned.getByRole('link')).toHaveCount(0);

  await openTab(page, 'Diplomacy');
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

test('a site admin finds a clan, gives its lead, renames it and disbands it', async ({
  page,
  demo,
}) => {
  await openInDemo(page, demo, 'Admin', '/clan');
  await page.getByPlaceholder('Search for clans...').fill('SILENT');
  await expect(page.getByRole('tabpanel').getByRole('listitem')).toContainText('Not recruiting');
  await expectAccessible(page);

  await page.goto(`${demo.url}/admin/clans`);
  await page.getByRole('searchbox').fill('shh');
  await expect(page.getByRole('heading', { name: '1 clan' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Give the lead' }).click();
  await confirm(page, 'Promote');
  await expect(page.getByText(/run by .+, /)).toBeVisible();
  await page.getByRole('button', { name: 'Rename' }).click();
  await page.getByLabel('Clan name').fill('Quiet Orbit');
  await confirm(page, 'Save');
  await expect(page.getByRole('heading', { name: '[SHH] Quiet Orbit' })).toBeVisible();
  await page.getByRole('button', { name: 'Disband' }).click();
  await confirm(page, 'Disband');
  await expect(page.getByText('No clans found.')).toBeVisible();
});

test('a page that has gone stale acts on no other clan or pilot than it shows', async ({
  page,
  openPortal,
}) => {
  const portal = await openPortal({ bot: false });
  const post = callerOf(portal);
  const [nova, vega, lyra] = [
    await portal.pilot('Nova'),
    await portal.pilot('Vega'),
    await portal.pilot('Lyra'),
  ];
  await foundClan(portal, 'Wolves', nova, vega, lyra);
  await logIn(page, portal, 'Nova');

  await test.step('a description that was saved meanwhile', async () => {
    await page.goto(`${portal.url}/clan`);
    await page.getByRole('button', { name: 'Edit description' }).click();
    await post(nova, '/update', { description: 'Saved on another device.' });
    await page.getByRole('textbox', { name: 'Description' }).fill('Typed on this one.');
    await confirm(page, 'Save');
    await expect(page.getByRole('dialog')).toContainText('Someone else changed this');
    await confirm(page, 'Save');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(page.getByText('Typed on this one.')).toBeVisible();
  });

  await test.step("the picker's first choice leaves", async () => {
    await page.goto(`${portal.url}/clan?tab=members`);
    await page.getByRole('row', { name: /Nova/ }).getByRole('button', { name: 'Remove' }).click();
    await post(vega, '/leave');
    await confirm(page, 'Promote');
    await expect(page.getByLabel('Next admin')).toHaveText('Lyra');
    await confirm(page, 'Promote');
    await expect(page.getByText('Lyra is now an admin.')).toBeVisible();
  });

  await test.step('the pilot has moved to another clan', async () => {
    await post(nova, '/leave');
    await foundClan(portal, 'Bears', nova);
    await confirm(page, 'Remove');
    await expect(
      page.getByText('That was meant for Wolves, but you are now in Bears.'),
    ).toBeVisible();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(page.getByText('[Bear] Bears')).toBeVisible();
  });
});

test('a double click accepts one request, and a clan that is gone cannot be asked', async ({
  page,
  openPortal,
}) => {
  const portal = await openPortal({ bot: false });
  const post = callerOf(portal);
  const [nova, vega, lyra] = [
    await portal.pilot('Nova'),
    await portal.pilot('Vega'),
    await portal.pilot('Lyra'),
  ];
  const toClanId = await foundClan(portal, 'Wolves', nova);
  for (const [name, admin] of [
    ['Bears', vega],
    ['Hawks', lyra],
  ] as const) {
    await foundClan(portal, name, admin);
    await post(admin, '/diplomacy', { toClanId, type: 'alliance', reason: 'We share a map.' });
  }
  await openAs(page, portal, 'Nova', '/clan?tab=diplomacy');
  await openTab(page, 'Incoming Requests');
  await page.getByRole('button', { name: 'Accept' }).first().dblclick();
  await expect(page.getByRole('button', { name: 'Accept' })).toHaveCount(1);
  await expect(page.locator('.Toastify__toast')).toHaveText([
    'Your clan is now allied with Bears.',
  ]);

  await openTab(page, 'Clan Diplomacy');
  await page.getByRole('combobox', { name: 'Clan' }).selectOption({ label: '[Hawk] Hawks' });
  await page.getByLabel('Reason').fill('We share a map.');
  await post(lyra, '/leave');
  const submit = page.getByRole('button', { name: 'Submit Diplomacy Request' });
  await submit.click();
  await expect(page.getByRole('option', { name: 'Hawks' })).toHaveCount(0);
  await submit.click();
  await expect(page.getByText('Please select a clan')).toBeVisible();
});

test('a rejected application leaves the pending list within a minute', async ({
  page,
  openPortal,
}) => {
  const portal = await openPortal({ bot: false });
  const post = callerOf(portal);
  const [nova, vega] = [await portal.pilot('Nova'), await portal.pilot('Vega')];
  const application = await post(vega, `/${await foundClan(portal, 'Wolves', nova)}/apply`);
  await page.clock.install();
  await openAs(page, portal, 'Vega', '/clan?tab=pending');
  await expect(page.getByRole('tabpanel')).toContainText('Wolves');

  await post(nova, `/applications/${application._id}/status`, { status: 'rejected' });
  await page.clock.fastForward('01:00');
  await expect(page.getByText('No pending applications found.')).toBeVisible();
});
