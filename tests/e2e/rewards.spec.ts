import type { Page } from '@playwright/test';
import { expect, expectAccessible, openAsAdmin, test } from './fixtures';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

test('an admin offers a code, a gift and a milestone, and meets them as a pilot', async ({
  page,
  openPortal,
}) => {
  const portal = await openPortal();
  await openAsAdmin(page, portal, '/admin/codes');
  await button(page, 'Create Code').click();
  await page.getByRole('textbox', { name: 'Code' }).fill('Winter 26');
  await page.getByLabel('Item key').fill('rokcets');
  await expect(page.getByText('knows no item with this key')).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Item key').fill('uridium');
  await page.getByLabel('Limit').fill('5');
  await button(page, 'Save Code').click();
  await expect(page.getByText('0 of 5 uses')).toBeVisible();

  await page.goto(`${portal.url}/admin/gifts`);
  await page.getByLabel('Item key').fill('credits');
  await page.getByLabel('To', { exact: true }).selectOption('A company');
  await page.getByLabel('Company', { exact: true }).selectOption('MMO');
  await button(page, 'Send gift').click();
  await button(page, 'Yes, send to 1 pilot').click();
  await expect(page.getByText('Delivered to 0 of 1 pilot · 1 waiting')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Cancel the rest' }).click();
  await button(page, 'Yes, take it back').click();
  await expect(page.getByText('Cancelled', { exact: true })).toBeVisible();

  await page.goto(`${portal.url}/admin/titles`);
  await button(page, 'Set the milestone of Emperor').click();
  await page.getByLabel('Earned by').selectOption('Honor');
  await page.getByLabel('At least').fill('5000');
  await button(page, 'Save').click();
  await expect(page.getByText('Earn 5,000 honor.')).toBeVisible();
  await page.goto(`${portal.url}/titles?tab=goals`);
  await expect(page.getByRole('radio')).toHaveAccessibleDescription(/5,000 honor.*0 of 5,000/);

  await page.goto(`${portal.url}/dashboard`);
  await page.getByLabel('Promo code').fill('winter26');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Redeemed uridium x1.')).toBeVisible();
  await page.getByRole('button', { name: 'Daily Login' }).click();
  await page.getByRole('switch').click();
  await expect(page.getByText('direct message at 18:00 UTC')).toBeVisible();
  await expect(page.getByRole('switch')).toBeChecked();
});
