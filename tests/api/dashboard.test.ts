import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createWorld } from '#tests/support/world';

test("any page address gets the dashboard, under the site's name as text", async () => {
  const { app } = await createWorld({ SITE_NAME: '<b>Orbit</b> $&' });
  for (const url of ['/', '/index.html', '/admin/quests/edit/7', '/no-such-page']) {
    const { body, headers } = await app.inject(url);
    expect(body).toContain('<title>&#60;b&#62;Orbit&#60;/b&#62; $&#38;</title>');
    expect(headers['cache-control']).toBe('no-cache');
  }
});

test('scripts are sent compressed, and cached for good', async () => {
  const { app } = await createWorld();
  const [url] = /\/assets\/[\w.-]+\.js/.exec((await app.inject('/')).body)!;
  expect(
    (await app.inject({ url, headers: { 'accept-encoding': 'gzip, br' } })).headers,
  ).toMatchObject({
    'content-encoding': 'br',
    'content-type': expect.stringContaining('javascript'),
    'cache-control': expect.stringContaining('immutable'),
    vary: expect.stringMatching(/accept-encoding/i),
  });
});

test('a file under DATA_DIR/images replaces ours, and nothing else in DATA_DIR is served', async () => {
  const { app, ctx } = await createWorld();
  const get = (url: string) => app.inject({ url, headers: { 'accept-encoding': 'gzip, br' } });
  mkdirSync(join(ctx.settings.dataDir, 'images'));
  writeFileSync(join(ctx.settings.dataDir, 'images', 'logo.svg'), '<svg id="theirs"/>');

  expect((await get('/images/logo.svg')).body).toBe('<svg id="theirs"/>');
  expect((await get('/images/ranks/rank21.png')).headers['content-type']).toBe('image/png');
  for (const url of ['/images/missing.png', '/images/..%2fstarport.db', '/assets/missing.js']) {
    expect((await get(url)).statusCode).toBe(404);
  }
  expect((await get('/starport.db')).headers['content-type']).toContain('text/html');
});
