import { expect, expectAccessible, openAs, test } from './fixtures';

test('an admin creates the standard set, picks a role, and mends a fault', async ({
  page,
  openPortal,
}) => {
  const portal = await openPortal();
  const { discord } = portal;
  const { user } = await portal.pilot('Boss', 'admin');
  const crew = discord.addRole('Crew', { position: 15 });
  const held = () =>
    discord.members
      .get(user.id)!
      .roles.map((id) => discord.roles.get(id)!.name)
      .sort();
  await openAs(page, portal, 'Boss', '/admin/roles');

  await page.getByRole('button', { name: 'Create the standard set' }).click();
  await page.getByRole('button', { name: 'Create roles' }).click();
  await expect.poll(held).toEqual(['MMO', 'Verified']);

  await page
    .getByLabel('Verified', { exact: true })
    .selectOption({ label: 'Crew (above the bot)' });
  await page.getByRole('button', { name: 'Save' }).click();
  const faults = page.getByRole('region', { name: 'Needs your attention' });
  await expect(faults).toContainText("drag the bot's role above it");
  await expectAccessible(page);

  discord.moveRole(crew, 1);
  await expect.poll(held).toEqual(['Crew', 'MMO']);
  await page.reload();
  await expect(page.getByText('In sync', { exact: true })).toBeVisible();
});
