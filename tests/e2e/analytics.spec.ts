import { text } from 'node:stream/consumers';
import { listenOnLoopback } from '#demo/listen';
import { registration } from '#tests/support/forms';
import { expect, logIn, test } from './fixtures';

test('page views and outbound clicks reach the collector, without tokens or queries', async ({
  context,
  page,
  openPortal,
}) => {
  const outside = await listenOnLoopback(0);
  const events: unknown[] = [];
  const headers: unknown[] = [];
  outside.server.on('request', (request, response) => {
    headers.push(request.headers);
    void text(request).then((body) => {
      if (request.url === '/api/event') events.push(JSON.parse(body));
      response.end('ok');
    });
  });
  const invite = `${outside.url}/invite?code=secret`;
  const portal = await openPortal({
    settings: { ANALYTICS_URL: `${outside.url}/api/event`, DISCORD_INVITE_URL: invite },
  });
  const view = (path: string) => ({
    name: 'pageview',
    domain: '127.0.0.1',
    url: portal.url + path,
  });

  await page.clock.install();
  await page.goto(`${portal.url}/reset-password?token=secret#secret`);
  await expect.poll(() => events).toEqual([view('/reset-password')]);
  await page.getByRole('link', { name: 'Back to home' }).click();
  await expect.poll(() => events).toHaveLength(2);
  await page.goto(`${portal.url}/reset-password%3Ftoken=secret`);
  await expect.poll(() => events.slice(1)).toEqual([view('/'), view('/404')]);
  expect(JSON.stringify(headers)).not.toContain('secret');

  await portal.call('/auth/register', { body: registration('Nova') });
  await logIn(page, portal, 'Nova');
  await page.getByRole('link', { name: 'Open Discord' }).hover();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await page.mouse.down();
  await page.mouse.up();
  await page.clock.runFor(149);
  await expect
    .poll(() => events)
    .toContainEqual({
      ...view('/verify'),
      name: 'Outbound Link: Click',
      props: { url: `${outside.url}/invite` },
    });
  expect(context.pages()).toHaveLength(1);

  const [tab] = await Promise.all([context.waitForEvent('page'), page.clock.runFor(1)]);
  await expect(tab).toHaveURL(invite);
  // The collector shares the portal's host here, so a browser left to itself would send the login.
  const posts = headers.filter((sent) => JSON.stringify(sent).includes('text/plain'));
  expect(JSON.stringify(posts)).not.toContain('starport_session');
  await outside.close();
});
