import { timingSafeEqual } from 'node:crypto';
import type { CookieSerializeOptions } from '@fastify/cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Actor, Credentials } from '#core/identity/accounts/access';
import {
  resumeSession,
  SESSION_LIFETIME_MS,
  type Device,
  type Visitor,
} from '#core/identity/accounts/sessions';
import type { Context } from '#core/kernel/context';
import { hashToken } from '#core/kernel/ids';
import { USER_HEADER } from '#core/kernel/model/headers';
import { SECOND_MS } from '#core/kernel/model/time';
import { notSignedIn } from '#core/kernel/refusal';
import { gameApiKey } from '#core/kernel/secrets';
import type { Api } from '../route';
import { addStep } from '../step';
import { askedLanguageOf } from './language';
import { addressOf } from './rate-limits';

export const SESSION_COOKIE = 'starport_session';

declare module 'fastify' {
  interface FastifyRequest {
    /** Who has proved to be calling, if anyone. */
    caller: Credentials | 'game' | undefined;
    /** The signed-in user. Reading it without one refuses the request. */
    readonly actor: Actor;
    /** The signed-in user's id, for a route that visitors may call too. */
    readonly userId: string | undefined;
  }
}

function bearerToken({ headers }: FastifyRequest): string | undefined {
  return /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];
}

export function hasBearerKey(request: FastifyRequest, key: string): boolean {
  const hashOf = (text: string): Buffer => Buffer.from(hashToken(text));
  return timingSafeEqual(hashOf(bearerToken(request) ?? ''), hashOf(key));
}

export function sessionToken(request: FastifyRequest): string | undefined {
  return bearerToken(request) ?? request.cookies[SESSION_COOKIE];
}

export function deviceOf(request: FastifyRequest): Device {
  return {
    address: addressOf(request),
    userAgent: request.headers['user-agent'],
    language: askedLanguageOf(request),
    replacedToken: request.cookies[SESSION_COOKIE],
  };
}

export function visitorOf(request: FastifyRequest): Visitor {
  return { ...request.actor, address: addressOf(request), token: sessionToken(request) };
}

export function cookieOptions({ settings }: Context): CookieSerializeOptions {
  return {
    path: '/',
    httpOnly: true,
    sameSite: 'lax',
    secure: settings.publicUrl.startsWith('https:'),
  };
}

export function setSessionCookie(ctx: Context, reply: FastifyReply, token: string): void {
  reply.setCookie(SESSION_COOKIE, token, {
    ...cookieOptions(ctx),
    maxAge: SESSION_LIFETIME_MS / SECOND_MS,
  });
}

export function clearSessionCookie(ctx: Context, reply: FastifyReply): void {
  reply.clearCookie(SESSION_COOKIE, cookieOptions(ctx));
}

export function identifyCallers(app: Api, ctx: Context): void {
  const gameKey = gameApiKey(ctx.settings);

  function identify(request: FastifyRequest): FastifyRequest['caller'] {
    const { access } = request.routeOptions.config;
    if (access === 'game') return hasBearerKey(request, gameKey) ? 'game' : undefined;
    const token = access && access !== 'static' && sessionToken(request);
    return token ? resumeSession(ctx, token) : undefined;
  }

  app.decorateRequest('caller');
  app.decorateRequest('actor', {
    getter(): Actor {
      if (typeof this.caller !== 'object') throw notSignedIn();
      return { userId: this.caller.id, via: 'web' };
    },
  });
  app.decorateRequest('userId', {
    getter(): string | undefined {
      return typeof this.caller === 'object' ? this.caller.id : undefined;
    },
  });
  addStep(app, 'onRequest', (request) => {
    request.caller = identify(request);
  });
}

/** Refuses a caller whose login has ended, or whose page was opened for somebody else. */
export function checkLogin(ctx: Context, request: FastifyRequest, reply: FastifyReply): void {
  const { userId } = request;
  if (!userId && sessionToken(request)) {
    if (!bearerToken(request)) clearSessionCookie(ctx, reply);
    throw notSignedIn();
  }
  if ((request.headers[USER_HEADER] ?? userId) !== userId) throw notSignedIn();
}
