import { expect, test } from 'vitest';
import { registration } from '#tests/support/forms';
import { createWorld, WITH_VERIFICATION } from '#tests/support/world';

test('registering signs the new user in with an HttpOnly cookie', async () => {
  const { anonymous, db } = await createWorld();
  const { body, cookies } = await anonymous.post('/auth/register', {
    ...registration('Nova'),
    username: ' Nova ',
  });

  expect(body.user).toMatchObject({
    username: 'Nova',
    role: 'user',
    companyId: 0,
    rank: 1,
    level: 1,
    credits: 0,
  });
  expect(body.user.requiredVerificationMethods).toEqual([]);
  expect(cookies[0]).toMatchObject({ httpOnly: true, sameSite: 'Lax' });
  const session = await anonymous.get('/auth/session', {
    cookies: { [cookies[0]!.name]: cookies[0]!.value },
  });
  expect(session.body).toEqual(body);

  const stored = await db.user.findFirstOrThrow({ include: { sessions: true } });
  expect(stored.passwordHash).toMatch(/^\$argon2id\$v=19\$m=19456,t=2,p=1\$/);
  expect(JSON.stringify(stored)).not.toContain(cookies[0]!.value);
});

test('the cookie is Secure when the portal is served over https', async () => {
  const { anonymous } = await createWorld({ PUBLIC_URL: 'https://portal.example.test' });
  expect((await anonymous.post('/auth/register', registration('Nova'))).cookies[0]?.secure).toBe(
    true,
  );
});

test('with a bot, a new user has to verify before anything else', async () => {
  const { anonymous } = await createWorld(WITH_VERIFICATION);
  const { body, cookies } = await anonymous.post('/auth/register', registration('Nova'));
  const headers = { authorization: `Bearer ${cookies[0]!.value}` };

  expect(body.user).toMatchObject({
    requiredVerificationMethods: ['discord'],
    verificationMethods: { discord: { isVerified: false } },
  });
  expect((await anonymous.get('/auth/session', { headers })).status).toBe(200);
  expect(await anonymous.post('/misc/update-company', { companyId: 1 }, { headers })).toMatchObject(
    {
      status: 403,
      body: { code: 'unverified' },
    },
  );
});

test.for([
  ['username', { username: 'ab' }, 'Username must be at least 3 characters long'],
  ['username', { username: 'x'.repeat(21) }, 'Username must be at most 20 characters long'],
  [
    'username',
    { username: 'No\u200Bva' },
    'Username may contain only letters, digits and symbols, without spaces',
  ],
  [
    'username',
    { username: 'No\u0000va' },
    'Username may contain only letters, digits and symbols, without spaces',
  ],
  ['email', { email: 'nova@' }, 'Invalid email address'],
  [
    'password',
    { password: 'short', password_confirmation: 'short' },
    'Password must be at least 8 characters long',
  ],
  ['password_confirmation', { password_confirmation: 'other one' }, "Passwords don't match"],
  ['terms', { terms: false }, 'You must accept the terms and conditions'],
] as const)(
  'a bad %s is refused on its field, and stores nothing: %j',
  async ([field, change, message]) => {
    const { anonymous, db } = await createWorld();
    const { status, body } = await anonymous.post('/auth/register', {
      ...registration('Nova'),
      ...change,
    });

    expect(status).toBe(422);
    expect(body.errors).toEqual({ [field]: [message] });
    expect(await db.user.count()).toBe(0);
  },
);

test.for([
  ['Pilot', 'pilot'],
  ['Zoë', 'ZOE\u0308'],
  ['Straße', 'STRASSE'],
  ['Pilot', 'Ｐｉｌｏｔ'],
] as const)('once %s exists, %s is taken and logs in as it', async ([existing, twin]) => {
  const { anonymous } = await createWorld();
  await anonymous.post('/auth/register', registration(existing));

  expect((await anonymous.post('/auth/register', registration(twin))).body.errors).toEqual({
    username: ['This username is already taken'],
  });
  const login = await anonymous.post('/auth/login', { username: twin, password: 'correct horse' });
  expect(login.body.user.username).toBe(existing);
});

test('a used email is refused in any letter case', async () => {
  const { anonymous, pilot } = await createWorld();
  await pilot('Nova');
  const { body } = await anonymous.post('/auth/register', {
    ...registration('Vega'),
    email: 'NOVA@example.test',
  });
  expect(Object.keys(body.errors)).toEqual(['email']);
});

test('of five registrations of one name at once, one succeeds', async () => {
  const { anonymous, db } = await createWorld();
  const answers = await Promise.all(
    Array.from({ length: 5 }, () => anonymous.post('/auth/register', registration('Nova'))),
  );

  expect(answers.map(({ status }) => status).sort((a, b) => a - b)).toEqual([
    200, 422, 422, 422, 422,
  ]);
  expect(await db.user.count()).toBe(1);
});

test('a registration cannot choose its role or company', async () => {
  const { anonymous } = await createWorld();
  const { body } = await anonymous.post('/auth/register', {
    ...registration('Nova'),
    role: 'admin',
    companyId: 2,
  });
  expect(body.user).toMatchObject({ role: 'user', companyId: 0 });
});

test('PASSWORD_MIN_LENGTH raises the minimum', async () => {
  const { anonymous } = await createWorld({ PASSWORD_MIN_LENGTH: '14' });
  const { body } = await anonymous.post('/auth/register', registration('Nova'));
  expect(body.errors.password).toEqual(['Password must be at least 14 characters long']);
});

test('an address may register ten times an hour', async () => {
  const { anonymous, db } = await createWorld();
  for (let index = 0; index < 10; index += 1)
    await anonymous.post('/auth/register', registration(`Nova${index}`));

  const eleventh = await anonymous.post('/auth/register', registration('Vega'));
  expect(eleventh.status).toBe(429);
  expect(Number(eleventh.headers['retry-after'])).toBeGreaterThan(60);
  expect(await db.user.count()).toBe(10);
  expect(
    (await anonymous.post('/auth/register', registration('Vega'), { remoteAddress: '127.0.0.2' }))
      .status,
  ).toBe(200);
});
