import { expect, test } from 'vitest';
import { resumeSession } from '#core/identity/accounts/sessions';
import { apply, clanOf, DESCRIPTION, found, memberId, propose, REASON } from '#tests/support/clans';
import { Client } from '#tests/support/client';
import { keepState } from '#tests/support/keep-state';
import { createWorld, newLogin, WITH_VERIFICATION, type PilotOptions } from '#tests/support/world';
import { ROUTES_FOR } from './access-table';

const CALLERS = [
  'anonymous',
  'game',
  'banned',
  'unverified',
  'companyless',
  'member',
  'clanAdmin',
  'otherClanAdmin',
  'moderator',
  'siteAdmin',
  'owner',
] as const;

const IN = 'let in';
const [OUT, BAN, UNV, ADM, ROLE, COM] = [
  '401 not-signed-in',
  '403 banned',
  '403 unverified',
  '403 not-admin',
  '403 not-permitted',
  '409 company-required',
];
const [NO, NONE] = ['409 conflict', '404 not-found'];

/** What each of `CALLERS` is told. */
// prettier-ignore
const ANSWERS: Record<keyof typeof ROUTES_FOR, string[]> = {
  anyone:           [IN,  IN,  IN,  IN,  IN,  IN,  IN,  IN,   IN,   IN,   IN],
  users:            [OUT, OUT, BAN, IN,  IN,  IN,  IN,  IN,   IN,   IN,   IN],
  spectators:       [OUT, OUT, BAN, UNV, IN,  IN,  IN,  IN,   IN,   IN,   IN],
  verifiedUsers:    [OUT, OUT, BAN, UNV, IN,  IN,  IN,  IN,   IN,   IN,   IN],
  pilots:           [OUT, OUT, BAN, UNV, COM, IN,  IN,  IN,   IN,   IN,   IN],
  membersOfAClan:   [OUT, OUT, BAN, UNV, NO,  IN,  IN,  IN,   NO,   NO,   NO],
  membersOfThatClan: [OUT, OUT, BAN, UNV, NO, IN,  IN,  NONE, NO,   NO,   NO],
  adminsOfAClan:    [OUT, OUT, BAN, UNV, NO,  NO,  IN,  IN,   NO,   NO,   NO],
  adminsOfThatClan: [OUT, OUT, BAN, UNV, NO,  NO,  IN,  NONE, NO,   NO,   NO],
  staff:            [OUT, OUT, BAN, UNV, ADM, ADM, ADM, ADM,  IN,   IN,   IN],
  siteAdmins:       [OUT, OUT, BAN, UNV, ADM, ADM, ADM, ADM,  ROLE, IN,   IN],
  owners:           [OUT, OUT, BAN, UNV, ADM, ADM, ADM, ADM,  ROLE, ROLE, IN],
  game:             [OUT, IN,  OUT, OUT, OUT, OUT, OUT, OUT,  OUT,  OUT,  OUT],
};

async function setUp() {
  const world = await createWorld(WITH_VERIFICATION);
  const verified = (name: string, options?: PilotOptions) =>
    world.pilot(name, { discordId: name, ...options });
  // The first two are site admins as well, so that nothing else can be why they are refused.
  const users = {
    banned: await verified('Banned', { role: 'admin', bannedAt: world.clock.now() }),
    unverified: await world.admin('Unverified'),
    companyless: await verified('Nomad', { companyId: 0 }),
    member: await verified('Member'),
    clanAdmin: await verified('Leader'),
    otherClanAdmin: await verified('Rival'),
    moderator: await verified('Warden', { role: 'moderator' }),
    siteAdmin: await verified('Boss', { role: 'admin' }),
    owner: await verified('Founder', { role: 'admin', isOwner: true }),
  };
  const [mate, applicant, envoy, neighbour] = [
    await verified('Mate'),
    await verified('Applicant'),
    await verified('Envoy'),
    await verified('Neighbour'),
  ];

  const clanId = await found(users.clanAdmin, 'Alpha', users.member, mate);
  await found(users.otherClanAdmin, 'Bravo');
  await found(envoy, 'Delta');
  const news = { title: 'Orders', content: 'Gather at the gate.' };
  await users.clanAdmin.post('/clan/news', news);
  const request = { id: (await propose(envoy, clanId)).body.data._id };

  const enemy = await verified('Enemy');
  await found(enemy, 'Foxtrot');
  const war = { id: (await propose(enemy, clanId, 'war')).body.data._id };
  await users.clanAdmin.post(`/clan/diplomacy/${war.id}/accept`);
  const [guest, stranger] = [await verified('Guest'), await verified('Stranger')];
  const invitation = await users.clanAdmin.post('/clan/invitations', { pilot: guest.username });

  /** Valid calls about clan Alpha. Any other route is called with an id that matches nothing and no body. */
  const calls: Record<string, { id?: string; body?: object }> = {
    'POST /clan/update': { body: { description: DESCRIPTION, recruiting: true } },
    'POST /clan/news': { body: news },
    'POST /clan/diplomacy': {
      body: { toClanId: await found(neighbour, 'Echo'), type: 'war', reason: REASON },
    },
    'POST /clan/applications/:id/status': {
      id: await apply(applicant, clanId),
      body: { status: 'approved' },
    },
    'POST /clan/remove-member/:id': { id: await memberId(mate) },
    'POST /clan/update-member-role/:id': { id: await memberId(mate), body: { role: 'admin' } },
    'DELETE /clan/news/:id': { id: (await clanOf(users.clanAdmin)).news[0]._id },
    'GET /clan/wars/:id': war,
    'POST /clan/invitations': { body: { pilot: stranger.username } },
    'POST /clan/invitations/:id/cancel': { id: invitation.body.data._id },
    'POST /clan/founder-protection': { body: { enabled: true } },
    'POST /clan/diplomacy/:id/accept': request,
    'POST /clan/diplomacy/:id/cancel': request,
  };

  const logins = new Map<string, string>();
  async function clientOf(caller: (typeof CALLERS)[number]) {
    if (caller === 'anonymous' || caller === 'game') return world[caller];
    const { id } = users[caller];
    // Some routes end the login.
    if (!logins.has(id) || !resumeSession(world.ctx, logins.get(id)!))
      logins.set(id, await newLogin(world.ctx, id));
    return new Client(world.app, logins.get(id));
  }

  async function call(caller: (typeof CALLERS)[number], route: string) {
    const client = await clientOf(caller);
    const [method, path] = route.split(' ') as [string, string];
    return client.call(
      method,
      path.replaceAll(/:\w+/g, calls[route]?.id ?? '1'),
      calls[route]?.body,
    );
  }
  return { ...world, call };
}

test('the table lists every route, once', async () => {
  const { app } = await createWorld();
  const served = app.routeTable
    .filter(({ method, url }) => method !== 'HEAD' && /^\/api\/(?!docs)/.test(url))
    .map(({ method, url }) => `${String(method)} ${url.slice('/api'.length)}`);
  expect(Object.values(ROUTES_FOR).flat().sort()).toEqual(served.sort());
});

test.for(Object.entries(ROUTES_FOR))(
  'a route for %s lets in the right callers, and no others',
  async ([audience, routes]) => {
    const { call, db, ctx } = await setUp();
    const putBack = await keepState({ ctx });
    const answers = ANSWERS[audience as keyof typeof ANSWERS];
    const expectations = CALLERS.map((caller, index) => ({ caller, answer: answers[index] }));

    for (const route of routes) {
      for (const { caller, answer } of expectations.filter((one) => one.answer !== IN)) {
        const before = [await db.auditEntry.count(), await db.clanLogEntry.count()];
        const { status, body } = await call(caller, route);
        expect(`${status} ${body.code}`, `${caller}: ${route}`).toBe(answer);
        expect([await db.auditEntry.count(), await db.clanLogEntry.count()]).toEqual(before);
      }
      for (const { caller } of expectations.filter((one) => one.answer === IN)) {
        const { status, body } = await call(caller, route);
        const isLetIn = audience.endsWith('Clan')
          ? status === 200
          : ![401, 403, 500].includes(status) && body.code !== 'company-required';
        expect(isLetIn, `${caller}: ${route} answered ${status} ${body.message}`).toBe(true);
      }
      // A clan route may change what the next one needs.
      if (audience.endsWith('Clan')) await putBack();
    }
  },
);
