import { createHash, randomUUID } from 'node:crypto';
import type { RESTPostOAuth2AccessTokenResult } from 'discord.js';
import { z } from 'zod';
import { HttpError, parseForm } from '../../errors';
import type { Grant, State } from '../../state';
import { isUrlEncoded } from '../body';
import { openRoute } from '../route';

const authorizeQuery = z
  .object({
    client_id: z.string(),
    response_type: z.literal('code'),
    redirect_uri: z.url({ protocol: /^https?$/ }),
    scope: z.string().min(1),
    state: z.string().optional(),
    code_challenge: z.string().optional(),
    code_challenge_method: z.literal('S256').optional(),
  })
  .refine(
    (query) => !query.code_challenge || query.code_challenge_method,
    'PKCE needs the S256 method',
  );

const tokenForm = z.object({
  grant_type: z.literal('authorization_code'),
  code: z.string(),
  redirect_uri: z.string(),
  code_verifier: z.string().default(''),
  client_id: z.string().optional(),
  client_secret: z.string().optional(),
});

type TokenForm = z.infer<typeof tokenForm>;

export const oauthRoutes = [
  openRoute('GET', '/oauth2/authorize', (state, _params, request) => {
    const query = parseForm(authorizeQuery, request.query);
    if (query.client_id !== state.botId) throw new HttpError(400, { error: 'invalid_client' });
    const back = new URL(query.redirect_uri);
    if (state.browserUser) {
      const code = randomUUID();
      state.grantsByCode.set(code, {
        user: state.browserUser,
        scope: query.scope,
        redirectUri: query.redirect_uri,
        codeChallenge: query.code_challenge,
      });
      back.searchParams.set('code', code);
    } else {
      back.searchParams.set('error', 'access_denied');
    }
    if (query.state) back.searchParams.set('state', query.state);
    return back;
  }),

  openRoute(
    'POST',
    '/oauth2/token',
    (state, _params, { body, headers }): RESTPostOAuth2AccessTokenResult => {
      const form = tokenForm.safeParse(body).data;
      if (!form || !isUrlEncoded(headers['content-type']))
        throw new HttpError(400, { error: 'invalid_request' });
      if (credentialsOf(form, headers.authorization) !== `${state.botId}:${state.clientSecret}`) {
        throw new HttpError(401, { error: 'invalid_client' });
      }
      const grant = redeemCode(state, form);
      const accessToken = randomUUID();
      state.grantsByBearer.set(`Bearer ${accessToken}`, grant);
      return {
        access_token: accessToken,
        token_type: 'Bearer',
        expires_in: 7 * 24 * 60 * 60,
        refresh_token: randomUUID(),
        scope: grant.scope,
      };
    },
  ),
];

function credentialsOf(form: TokenForm, authorization?: string): string {
  if (!authorization?.startsWith('Basic ')) return `${form.client_id}:${form.client_secret}`;
  return Buffer.from(authorization.slice('Basic '.length), 'base64').toString();
}

/** A code is spent by its first use, right or wrong. */
function redeemCode(state: State, form: TokenForm): Grant {
  const grant = state.grantsByCode.get(form.code);
  state.grantsByCode.delete(form.code);
  const challenge = createHash('sha256').update(form.code_verifier).digest('base64url');
  if (
    grant?.redirectUri !== form.redirect_uri ||
    (grant.codeChallenge ?? challenge) !== challenge
  ) {
    throw new HttpError(400, { error: 'invalid_grant' });
  }
  return grant;
}
