import type { APIUser } from 'discord.js';
import { z } from 'zod';
import { parseForm, unauthorized } from '../../errors';
import { dmWith } from '../../guild/channels';
import { apiUser, requireUser } from '../../guild/users';
import { snowflake } from '../../limits/fields';
import { botRoute, openRoute } from '../route';

const dmForm = z.object({ recipient_id: snowflake });

export const userRoutes = [
  openRoute('GET', '/users/@me', (state, _params, { headers }): APIUser => {
    if (headers.authorization === `Bot ${state.token}`)
      return apiUser(requireUser(state, state.botId));
    const grant = state.grantsByBearer.get(headers.authorization ?? '');
    const scopes = grant?.scope.split(' ') ?? [];
    if (!grant || !scopes.includes('identify')) throw unauthorized();
    const { email, verified } = grant.user;
    return { ...apiUser(grant.user), ...(scopes.includes('email') && { email, verified }) };
  }),

  botRoute('GET', '/users/:userId', (state, { userId }) => apiUser(requireUser(state, userId))),

  botRoute('POST', '/users/@me/channels', (state, _params, { body }) =>
    dmWith(state, requireUser(state, parseForm(dmForm, body).recipient_id)),
  ),
];
