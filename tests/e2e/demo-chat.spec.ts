import type { Page } from '@playwright/test';
import type { RunningServer } from '#tests/support/process';
import { expect, expectAccessible, PASSWORD, test } from './fixtures';

const chatUrl = (demo: RunningServer) => /simulated Discord at (\S+)/.exec(demo.output.stdout)![1]!;
const latest = (page: Page) => page.getByRole('article').last();
const member = (page: Page, name: string) =>
  page.getByRole('complementary').getByRole('listitem', { name, exact: true });

async function send(page: Page, line: string) {
  await page.getByLabel('Message', { exact: true }).fill(line);
  await page.getByRole('button', { name: 'Send' }).click();
}

async function become(page: Page, name: string) {
  await member(page, name).getByRole('button').click();
  await page.getByRole('button', { name: `Chat as ${name}` }).click();
  await expect(page.getByLabel('You are').locator(':checked')).toContainText(name);
}

test('a visitor types commands with hints, turns pages and opens a context menu', async ({
  page,
  demo,
}) => {
  await page.goto(chatUrl(demo));
  await expect(page.getByRole('heading', { name: 'Simulated Discord' })).toBeVisible();
  await expect(member(page, 'player')).toContainText('Verified');

  await page.getByLabel('Message', { exact: true }).fill('/ran');
  await page.keyboard.press('Enter');
  await page.keyboard.type('Playe');
  await page.getByRole('option', { name: 'Player', exact: true }).click();
  await page.keyboard.press('Enter');
  await expect(latest(page)).toContainText(/player used\s*\/rank.*Player/);

  await send(page, '/help');
  await latest(page).getByRole('button', { name: '/leaderboard', exact: true }).click();
  await page.keyboard.type('hon');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await expect(latest(page)).toContainText(/Honor.*🥇/);
  await latest(page).getByRole('button', { name: 'Next' }).click();
  await expect(latest(page)).not.toContainText('🥇');

  await member(page, 'player').getByRole('button').click({ button: 'right' });
  await page.getByRole('button', { name: 'Pilot card' }).click();
  const card = latest(page).getByRole('img', { name: /Player/ });
  await expect
    .poll(() => card.evaluate((image) => Reflect.get(image, 'naturalWidth')))
    .toBeGreaterThan(0);

  await send(page, '<img src=x onerror=alert(1)> **bold**');
  await expect(latest(page)).toContainText('<img src=x onerror=alert(1)> bold');
  await expectAccessible(page);

  await page.getByRole('button', { name: /^ranking/ }).click();
  await expect(latest(page)).toContainText('Hourly ranking');
});

test('a private answer is hidden from others, and modals, menus and files reach the bot', async ({
  page,
  demo,
}) => {
  await page.goto(chatUrl(demo));
  await send(page, '/panel');
  await expect(latest(page)).toContainText('Admins only');

  await send(page, '/clan post');
  await page.getByRole('dialog').getByLabel('Title').fill('Muster at dawn');
  await page.getByRole('dialog').locator('textarea').fill('Bring full ammunition.');
  await page.getByRole('button', { name: 'Submit' }).click();
  await expect(latest(page)).toContainText(/used\s*\/clan post/);
  await send(page, '/clan news');
  await expect(latest(page)).toContainText('Muster at dawn');

  await send(page, '/clan review');
  await latest(page).getByLabel('Look at another').selectOption({ index: 2 });
  await expect(latest(page)).toContainText('(edited)');

  await become(page, 'admin');
  await expect(page.getByRole('log')).not.toContainText('Admins only');
  await page.getByLabel('Message', { exact: true }).fill('/quest import ');
  await page.locator('[type=file]').setInputFiles({
    name: 'quests.json',
    mimeType: 'application/json',
    buffer: Buffer.from('{ torn'),
  });
  await page.getByRole('button', { name: 'Send' }).click();
  await expect(latest(page)).toContainText(/used\s*\/quest import.*JSON/);
});

test('a visitor who registers verifies through "Open Discord", and gets a role', async ({
  page,
  demo,
}) => {
  const form = {
    username: 'Visitor',
    email: 'visitor@example.test',
    password: PASSWORD,
    password_confirmation: PASSWORD,
    terms: true,
  };
  await page.request.post(`${demo.url}/api/auth/register`, { data: form });
  await page.goto(`${demo.url}/verify`);
  const command = await page.getByText(/^!verify \w+$/).innerText();

  const opened = page.context().waitForEvent('page');
  await page.getByRole('link', { name: 'Open Discord' }).click();
  const chat = await opened;
  await send(chat, command);
  await expect(latest(chat)).toContainText('I have sent you a direct message.');
  await chat.getByRole('button', { name: /direct messages/ }).click();
  const code = await latest(chat).locator('code').innerText();

  await page.getByRole('textbox').fill(code);
  await page.getByRole('button', { name: 'Verify', exact: true }).click();
  await expect(member(chat, 'newcomer')).toContainText('Verified');

  await chat.goto(`${chatUrl(demo)}/join`);
  await expect(chat.getByLabel('You are').locator(':checked')).toContainText('newcomer2');
});

test('"Sign in with Discord" signs in as the user picked in the chat', async ({ page, demo }) => {
  await page.goto(chatUrl(demo));
  await become(page, 'admin');
  await page.goto(
    (await page.getByRole('link', { name: 'Open the portal' }).first().getAttribute('href'))!,
  );
  await page.getByRole('link', { name: 'Sign in with Discord' }).click();
  await expect(page.getByRole('link', { name: 'Admin Portal' })).toBeVisible();
});
