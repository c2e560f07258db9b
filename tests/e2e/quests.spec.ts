import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { EVERY_CONDITION, EVERY_REWARD, questForm } from '#tests/support/quests';
import {
  expect,
  expectAccessible,
  GAME_API_KEY,
  openAs,
  PASSWORD,
  test,
  type Portal,
} from './fixtures';

type Scope = Page | Locator;

const button = (scope: Scope, name: string) => scope.getByRole('button', { name, exact: true });
const field = (scope: Scope, label: string) => scope.getByLabel(label, { exact: true });
const group = (scope: Scope, name: string) => scope.getByRole('group', { name, exact: true });
const openTab = (page: Page, name: string) => page.getByRole('tab', { name }).click();
const toast = (page: Page, text: string) => page.locator('.Toastify').getByText(text).last();

/** Fills in fields by their labels. `true` ticks a box or presses a button. */
async function fillIn(scope: Scope, entries: [string, string | true][]) {
  for (const [label, value] of entries) {
    if (value === true) await field(scope, label).or(button(scope, label)).click();
    else if (await field(scope, label).evaluate((element) => element.tagName === 'SELECT'))
      await field(scope, label).selectOption({ label: value });
    else await field(scope, label).fill(value);
  }
}

async function signIn(page: Page, portal: Portal, ...quests: object[]) {
  const { token } = await portal.pilot('Boss', 'admin');
  for (const quest of quests) await portal.call('/admin/quests', { token, body: questForm(quest) });
  await openAs(page, portal, 'Boss', '/admin/quests');
  return async () => (await portal.call('/game/content', { token: GAME_API_KEY })).body.data.quests;
}

// prettier-ignore
const CONDITIONS: Record<string, [string, string | true][]> = {
  'Collect Ore': [['Ore', 'Terbium'], ['Amount', '40']],
  'Kill NPC': [['NPC', 'Streuner'], ['Amount', '10']],
  'Kill NPCs': [['NPCs', 'Lordakia'], ['NPCs', 'Icy'], ['NPCs', 'Cubikon (#52)'], ['Remove Icy', true], ['Amount', '5']],
  'Visit Map': [['Map', 'GG Alpha']],
  'Visit Maps': [['F-8', true], ['X-1', true]],
  Coordinates: [['X', '0'], ['Y', '6400']],
  Distance: [['Distance in units', '5000']],
  'Save Ammunition': [['Ammunition', 'Rockets'], ['Amount', '20']],
  'Avoid Death': [],
  'Avoid Damage': [['Damage to avoid', 'Radiation damage']],
  Endurance: [['Duration', '1.5'], ['Unit', 'hours']],
  'Damage NPCs': [['Damage type', 'Laser damage to specific NPCs'], ['NPCs', 'Cubikon (#13)'], ['Amount', '9000']],
  Timer: [['5m', true]],
};

test('a quest with every condition type is built, reopens unchanged and reaches the game', async ({
  page,
  openPortal,
}) => {
  test.slow();
  const gameQuests = await signIn(page, await openPortal({ bot: false }));
  await page.getByRole('link', { name: 'Create Quest' }).click();
  const expectRefusal = async (message: string) => {
    await button(page, 'Create Quest').click();
    await expect(toast(page, message)).toBeVisible();
  };

  await expectRefusal('Quest title is required');
  await fillIn(page, [
    ['Title', 'Grand Tour'],
    ['Overview', 'All of it.'],
    ['Description', 'Really all.'],
    ['Level', '12'],
    ['Type', 'Daily'],
    ['NOMAD', true],
    ['EIC', true],
  ]);
  await expectRefusal('At least one case is required');
  await button(page, 'Add Case').click();
  for (const [index, [type, entries]] of Object.entries(CONDITIONS).entries()) {
    await button(page, 'Add Condition').click();
    await fillIn(group(page, `Condition ${index + 1}`), [['Condition type', type], ...entries]);
  }
  await expect(page.getByRole('option', { name: 'Miscellaneous' }).first()).toBeDisabled();
  await expect(field(page, 'Amount')).toHaveCount(6);
  await button(group(page, 'Condition 2'), 'Add Sub-condition').click();

  await expectRefusal('At least one reward is required');
  for (const [index, type] of ['Credits', 'Experience', 'Honor', 'Uridium', 'Item'].entries()) {
    await button(page, 'Add Reward').click();
    const reward = group(page, `Reward ${index + 1}`);
    await fillIn(reward, [['Reward type', type]]);
    if (type === 'Item')
      await fillIn(reward, [
        ['Item template', 'GOLIATH'],
        ['Amount', '2'],
      ]);
    else await fillIn(reward, [['Value', `${index + 1}00`]]);
  }
  await expectRefusal('All conditions must have a target specified');
  await expect(group(page, 'Sub-condition 1').getByRole('alert')).toBeVisible();
  await button(group(page, 'Sub-condition 1'), '30s').click();
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText(
    'Destroy 10 Streuners within 30 seconds',
  );
  await button(page, 'Create Quest').click();
  await expect(toast(page, 'Quest created successfully!')).toBeVisible();

  const [quest] = await gameQuests();
  expect(quest).toMatchObject({
    title: 'Grand Tour',
    level: 12,
    type: 'daily',
    companies: [2, 4],
    cases: [{ conditions: EVERY_CONDITION }],
    rewards: EVERY_REWARD,
  });

  await page.getByRole('link', { name: 'Edit Grand Tour' }).click();
  await openTab(page, 'Rewards');
  await expect(field(page, 'Item template')).toHaveValue('item-8');
  await openTab(page, 'Cases & Conditions');
  await expect(field(group(page, 'Condition 11'), 'Duration')).toHaveValue('90');
  await expectAccessible(page);
  await button(page, 'Update Quest').click();
  await expect(toast(page, 'Quest updated successfully!')).toBeVisible();
  expect(await gameQuests()).toEqual([quest]);
});

test('neither leaving nor another admin costs an edit', async ({ page, context, openPortal }) => {
  const second = { type: 5, target: 2, amount: 7, subConditions: [{ type: 1, target: '60000' }] };
  const gameQuests = await signIn(page, await openPortal({ bot: false }), {
    cases: [{ conditions: [{ type: 10 }, second] }],
  });
  const edit = page.getByRole('link', { name: 'Edit Patrol' });
  const cancel = page.getByRole('link', { name: 'Cancel' });
  await edit.click();
  await openTab(page, 'Cases & Conditions');
  await openTab(page, 'Rewards');
  await cancel.click();
  await edit.click();

  await fillIn(page, [
    ['Title', 'Mine'],
    ['Overview', 'My overview'],
  ]);
  await openTab(page, 'Cases & Conditions');
  await button(page, 'Remove condition 1').click();
  await cancel.click();
  await button(page, 'Keep editing').click();
  await page.evaluate('history.back()');
  await button(page, 'Keep editing').click();

  const other = await context.newPage();
  await other.goto(page.url());
  await fillIn(other, [
    ['Title', 'Theirs'],
    ['Overview', 'Their overview'],
    ['Level', '9'],
  ]);
  await button(other, 'Update Quest').click();
  await expect(toast(other, 'Quest updated successfully!')).toBeVisible();

  await button(page, 'Update Quest').click();
  await expect(page.getByRole('dialog')).toContainText('Merging keeps their changes to: level.');
  await field(group(page.getByRole('dialog'), 'Overview'), 'Theirs').check();
  await button(page, 'Merge and save').click();
  await expect(toast(page, 'Quest updated successfully!')).toBeVisible();
  expect(await gameQuests()).toMatchObject([
    { title: 'Mine', overview: 'Their overview', level: 9, cases: [{ conditions: [second] }] },
  ]);

  await page.getByRole('link', { name: 'Edit Mine' }).click();
  await field(page, 'Title').fill('Thrown away');
  await page.evaluate('history.back()');
  await button(page, 'Discard changes').click();
  await page.getByRole('link', { name: 'Edit Mine' }).click();
  await field(page, 'Title').fill('Rescued');
  await other.reload();
  await button(other, 'Delete Mine').click();
  await button(other, 'Delete quest').click();
  await expect(toast(other, 'Quest deleted.')).toBeVisible();
  await button(page, 'Update Quest').click();
  await button(page, 'Save as a new quest').click();
  await expect.poll(gameQuests).toMatchObject([{ title: 'Rescued', level: 9 }]);

  await page.getByRole('link', { name: 'Edit Rescued' }).click();
  await field(page, 'Title').fill('Unsaved');
  await button(page, 'Logout').click();
  await button(page, 'Discard changes').click();
  await expect(page.getByLabel('Username')).toBeVisible();
});

test('a draft outlives the end of a login, for its own author only', async ({
  page,
  context,
  openPortal,
}) => {
  const portal = await openPortal({ bot: false });
  const { token } = await portal.pilot('Rival', 'admin');
  const gameQuests = await signIn(page, portal, {});
  async function comeBackAs(username: string) {
    await fillIn(page, [
      ['Username', username],
      ['Password', PASSWORD],
      ['Log in', true],
    ]);
    await page.getByRole('link', { name: 'Admin Portal' }).click();
    await page.getByRole('link', { name: 'Quest Management' }).click();
    await page.getByRole('link', { name: 'Edit Patrol' }).click();
  }

  await page.getByRole('link', { name: 'Edit Patrol' }).click();
  await field(page, 'Title').fill('Thrown away');
  await button(page, 'Logout').click();
  await button(page, 'Discard changes').click();
  await comeBackAs('Boss');
  await expect(field(page, 'Title')).toHaveValue('Patrol');

  await field(page, 'Title').fill('Long in the making');
  await context.clearCookies();
  await button(page, 'Update Quest').click();
  await expect(page).toHaveURL(`${portal.url}/`);
  await expect(toast(page, 'Your changes to the quest are kept')).toBeVisible();
  expect(await page.evaluate('localStorage.length + sessionStorage.length')).toBe(0);

  const [{ _id }] = await gameQuests();
  await page.request.put(`${portal.url}/api/admin/quests/${_id}`, {
    headers: { authorization: `Bearer ${token}` },
    data: questForm({ level: 9 }),
  });
  await comeBackAs('Rival');
  await expect(field(page, 'Title')).toHaveValue('Patrol');
  await button(page, 'Logout').click();

  await comeBackAs('Boss');
  await expect(field(page, 'Title')).toHaveValue('Long in the making');
  await button(page, 'Update Quest').click();
  await button(page, 'Merge and save').click();
  await expect.poll(gameQuests).toMatchObject([{ title: 'Long in the making', level: 9 }]);
});

test('the list searches, filters, duplicates, deletes, restores, exports and imports', async ({
  page,
  openPortal,
}) => {
  await signIn(
    page,
    await openPortal({ bot: false }),
    { title: '100% Done', companies: [1] },
    { type: 'daily' },
  );
  const titles = page.getByRole('list', { name: 'Quests' }).getByRole('heading');
  await expect(page.getByRole('heading', { name: 'Quests (2)' })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('searchbox').fill('%');
  await expect(titles).toHaveText(['100% Done']);
  await page.getByRole('link', { name: 'Edit 100% Done' }).click();
  await expect(field(page, 'Title')).toBeVisible();
  await page.goBack();
  await expect(titles).toHaveText(['100% Done']);
  await field(page, 'Company').selectOption('VRU');
  await expect(page.getByText('No quests found.')).toBeVisible();
  await page.getByRole('searchbox').clear();
  await field(page, 'Type').selectOption('daily');
  await button(page, 'Duplicate Patrol').click();
  await expect(titles).toHaveText(['Patrol', 'Patrol (copy)']);

  await button(page, 'Delete Patrol (copy)').click();
  await button(page, 'Delete quest').click();
  await expect(titles).toHaveText(['Patrol']);
  await field(page, 'Show').selectOption('deleted');
  await button(page, 'Restore Patrol (copy)').click();
  await field(page, 'Show').selectOption('Current');
  await expect(titles).toHaveCount(2);

  const download = page.waitForEvent('download');
  await button(page, 'Export Patrol').click();
  const text = readFileSync(await (await download).path(), 'utf8').replace('Patrol', 'Überfall');
  const buffer = Buffer.from(`\uFEFF${text}`, 'utf16le');
  await page.locator('[type=file]').setInputFiles({
    name: 'q.json',
    mimeType: 'application/json',
    buffer,
  });
  await expect(titles).toHaveText(['Patrol', 'Patrol (copy)', 'Überfall']);
});
