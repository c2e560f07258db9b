import { normalizeIP } from '@fastify/rate-limit';
import type { FastifyRequest } from 'fastify';
import type { Context } from '#core/kernel/context';
import type { Api } from '../route';
import { addStep } from '../step';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** For a form that anyone may send. */
    hourlyLimit?: boolean;
  }
}

const WITH_PORT = /^(?:\[(.+)\]|([\d.]+))(?::\d+)?$/;

/** Where a call comes from, as every limit counts it: one IPv6 customer has a whole /64 to send from. */
export function addressOf({ ip }: FastifyRequest): string {
  return normalizeIP(ip);
}

/** Some proxies, such as IIS, write `address:port`, and the port differs from call to call. */
export function dropForwardedPorts(app: Api): void {
  addStep(app, 'onRequest', ({ raw: { headers } }) => {
    const hops = headers['x-forwarded-for'];
    if (typeof hops === 'string')
      headers['x-forwarded-for'] = hops
        .split(',')
        .map((hop) => hop.trim().replace(WITH_PORT, '$1$2'))
        .join();
  });
}

/**
 * A form counts while it is under way, so that sending many at once gains nothing. One that is
 * refused, say for a taken name, moves to a looser count, and one with a typing mistake costs nothing.
 */
export function limitForms(
  app: Api,
  { throttles: { formsByAddress, refusedFormsByAddress } }: Context,
): void {
  const counted = new WeakMap<FastifyRequest, string>();

  addStep(app, 'preHandler', (request) => {
    if (!request.routeOptions.config.hourlyLimit) return;
    const key = `${request.routeOptions.url} ${addressOf(request)}`;
    formsByAddress.check(key);
    refusedFormsByAddress.check(key);
    formsByAddress.record(key);
    counted.set(request, key);
  });

  app.addHook('onError', async (request) => {
    const key = counted.get(request);
    if (key === undefined) return;
    formsByAddress.forgetLast(key);
    refusedFormsByAddress.record(key);
  });
}

/** Happens by itself, except for a `static` route. Refuses a request that is over the limit. */
export function spendRateLimit({ throttles }: Context, request: FastifyRequest): void {
  if (request.caller === 'game') throttles.gameCalls.spend('game');
  else throttles.callsByCaller.spend(request.userId ?? addressOf(request));
}

export function limitRates(app: Api, ctx: Context): void {
  addStep(app, 'onRequest', (request) => {
    const { access } = request.routeOptions.config;
    if (access !== undefined && access !== 'static') spendRateLimit(ctx, request);
  });
}
