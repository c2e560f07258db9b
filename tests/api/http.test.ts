import { describe, expect, test } from 'vitest';
import { registration } from '#tests/support/forms';
import { createWorld, PASSWORD } from '#tests/support/world';

describe('bad requests', () => {
  test('a body over 1 MB gets 413', async () => {
    const { anonymous } = await createWorld();
    expect(
      await anonymous.post('/auth/login', { username: 'x'.repeat(1024 * 1024) }),
    ).toMatchObject({
      status: 413,
      body: { status: 'error', code: 'too-large' },
    });
  });

  test.for([
    ['malformed JSON', 400, { payload: '{"username":' }],
    [
      'a form instead of JSON',
      415,
      { payload: 'a=b', headers: { 'content-type': 'application/x-www-form-urlencoded' } },
    ],
    ['a list instead of an object', 422, { payload: '[]' }],
    ['a broken escape in the path', 400, { url: '/api/%zz' }],
    ['an unknown path', 404, { url: '/api/nothing' }],
  ] as const)('%s gets %i in the usual shape', async ([, status, options]) => {
    const { anonymous } = await createWorld();
    expect(await anonymous.post('/auth/login', undefined, options)).toMatchObject({
      status,
      body: { status: 'error', code: expect.any(String), message: expect.any(String) },
    });
  });

  test('a bug is logged under the reference that the caller sees, and nothing more', async () => {
    const { anonymous, app, logs } = await createWorld();
    app.get('/api/broken', { config: { access: 'public' } }, () => {
      throw Object.assign(new Error('inner detail'), { requestBody: 'a secret' });
    });

    const { status, body } = await anonymous.get('/broken');
    expect(status).toBe(500);
    expect(body.message).not.toContain('inner detail');
    expect(logs.find((line) => line.includes(body.message.slice(-8)))).toContain('inner detail');
    expect(logs.join()).not.toContain('a secret');
  });
});

describe('guards', () => {
  test('a route that does not declare its callers stops start-up', async () => {
    const { app } = await createWorld();
    app.get('/api/forgotten', async () => 'open');
    await expect(app.ready()).rejects.toThrow(
      'GET /api/forgotten does not declare who may call it.',
    );
  });

  test.for([
    [{ origin: 'https://other.example.test' }, 403],
    [{ origin: 'null' }, 403],
    [{ origin: 'http://localhost:4000', host: 'localhost:3000' }, 403],
    [{ 'sec-fetch-site': 'cross-site' }, 403],
    [{ 'sec-fetch-site': 'same-site' }, 403],
    [{ 'sec-fetch-site': 'same-origin' }, 200],
    [{ origin: 'http://localhost:3000' }, 200],
    [{ origin: 'http://127.0.0.1:3000', host: '127.0.0.1:3000' }, 200],
    [{}, 200],
  ] as const)('a write with the headers %j gets %i', async ([headers, status]) => {
    const { anonymous, db } = await createWorld();
    expect((await anonymous.post('/auth/register', registration('Nova'), { headers })).status).toBe(
      status,
    );
    expect(await db.user.count()).toBe(status === 200 ? 1 : 0);
  });

  test('each user has a rate limit of their own, and so has the game', async () => {
    const { clock, game, pilot } = await createWorld({ RATE_LIMIT_PER_MINUTE: '2' });
    const [nova, vega] = [await pilot('Nova'), await pilot('Vega')];
    const thrice = async (call: () => Promise<{ status: number }>) =>
      [await call(), await call(), await call()].map(({ status }) => status);

    expect(await thrice(() => nova.get('/auth/session'))).toEqual([200, 200, 429]);
    expect(await thrice(() => vega.get('/auth/session'))).toEqual([200, 200, 429]);
    expect(await thrice(() => game.post('/game/tickets/redeem', { ticket: 'none' }))).toEqual([
      404, 404, 404,
    ]);
    clock.advance(15_000);
    expect((await nova.get('/auth/session')).headers['retry-after']).toBe('45');
    clock.advance(45_000);
    expect(await thrice(() => nova.get('/auth/session'))).toEqual([200, 200, 429]);
  });

  test('answers carry the security headers, and are not cached', async () => {
    const { anonymous } = await createWorld();
    expect((await anonymous.get('/health')).headers).toMatchObject({
      'content-security-policy': expect.stringContaining("script-src 'self';"),
      'x-content-type-options': 'nosniff',
      'x-frame-options': 'DENY',
      'referrer-policy': 'strict-origin',
      'cache-control': 'no-store',
    });
  });

  test('so does the answer to a path that cannot be read', async () => {
    const { anonymous } = await createWorld();
    expect((await anonymous.get('/%zz')).headers).toMatchObject({
      'content-security-policy': expect.stringContaining("frame-ancestors 'none'"),
      'x-content-type-options': 'nosniff',
    });
  });

  test('logs are JSON lines without passwords or tokens', async () => {
    const { anonymous, app, logs, pilot } = await createWorld();
    const nova = await pilot('Nova');
    await anonymous.post('/auth/login', { username: 'Nova', password: PASSWORD });
    await nova.get('/misc/play');
    await app.inject('/reset-password?token=mailed-secret');

    expect(logs.map((line) => JSON.parse(line).route)).toContain('/api/misc/play');
    for (const secret of [PASSWORD, nova.token, 'mailed-secret'])
      expect(logs.join()).not.toContain(secret);
  });
});

describe('self-description', () => {
  test('health tells the state of the bot and the age of the ranking', async () => {
    const { anonymous, clock, rank } = await createWorld();
    expect((await anonymous.get('/health')).body.data).toEqual({
      bot: 'off',
      botFault: null,
      rankingAgeSeconds: null,
    });
    await rank();
    clock.advance(90_000);
    expect((await anonymous.get('/health')).body.data.rankingAgeSeconds).toBe(90);
  });

  test('the OpenAPI document describes every API route, and has a page', async () => {
    const { anonymous, app } = await createWorld();
    const { openapi, paths } = (await anonymous.get('/openapi.json')).body;
    const undescribed = app.routeTable
      .filter(({ url }) => !url.startsWith('/launch'))
      .filter(({ method, config }) => method !== 'HEAD' && config?.access !== 'static')
      .filter(
        ({ method, url }) =>
          !paths[url.replaceAll(/:(\w+)/g, '{$1}')]?.[String(method).toLowerCase()]?.summary,
      );

    expect(openapi).toBe('3.1.0');
    expect(undescribed.map(({ url }) => url)).toEqual([]);
    expect(
      paths['/api/auth/login'].post.requestBody.content['application/json'].schema.required,
    ).toEqual(['username', 'password']);
    expect(paths['/api/clan/leaderboard'].get.security).toContainEqual({});
    expect(paths['/api/profile'].get.security).not.toContainEqual({});
    expect((await anonymous.get('/docs')).body).toContain('swagger-ui');
  });
});
