import { IncomingMessage, ServerResponse, type OutgoingHttpHeaders } from 'node:http';
import { Socket } from 'node:net';
import type { FastifyReply, FastifyRequest } from 'fastify';
import helmet from 'helmet';
import { perContext, type Context } from '#core/kernel/context';
import { denied } from '#core/kernel/refusal';
import { isApiPath, type Api } from '../route';
import { addStep } from '../step';

export const SAFE_METHODS = new Set(['GET', 'HEAD', 'OPTIONS']);

/** A browser says where a request comes from. A client that does not is no browser, and passes. */
function isCrossOrigin({ headers }: FastifyRequest, publicUrl: string): boolean {
  const { origin, host, 'sec-fetch-site': site } = headers;
  if (site !== undefined) return site !== 'same-origin' && site !== 'none';
  if (origin === undefined || origin === publicUrl) return false;
  return URL.parse(origin)?.host !== host;
}

function selfAnd(url: string | undefined): string[] {
  return url ? ["'self'", new URL(url).origin] : ["'self'"];
}

/** For a picture that other sites show in a link's preview. */
export function allowEmbedding(reply: FastifyReply): FastifyReply {
  return reply.header('cross-origin-resource-policy', 'cross-origin');
}

/** Helmet is asked once. Its Fastify plugin works the same headers out again for every request. */
export const securityHeaders = perContext(({ settings }): OutgoingHttpHeaders => {
  const addHeaders = helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        scriptSrc: ["'self'"],
        styleSrc: ["'self'", "'unsafe-inline'"],
        imgSrc: ["'self'", 'data:'],
        connectSrc: selfAnd(settings.analyticsUrl),
        frameSrc: selfAnd(settings.videoUrl),
        mediaSrc: selfAnd(settings.videoUrl),
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
    // Video hosts want to know the site. Paths stay out of it, since some carry tokens.
    referrerPolicy: { policy: 'strict-origin' },
    strictTransportSecurity: settings.publicUrl.startsWith('https:') && {
      includeSubDomains: false,
    },
    xFrameOptions: { action: 'deny' },
  });
  const response = new ServerResponse(new IncomingMessage(new Socket()));
  addHeaders(response.req, response, () => {});
  return { ...response.getHeaders() };
});

export function secure(app: Api, ctx: Context): void {
  const headers = securityHeaders(ctx);
  addStep(app, 'onRequest', (request, reply) => {
    reply.headers(headers);
    if (isApiPath(request.url)) reply.header('cache-control', 'no-store');
    if (!SAFE_METHODS.has(request.method)) refuseCrossOrigin(ctx, request);
  });
}

/** Happens by itself, except for a GET that changes something. */
export function refuseCrossOrigin({ settings }: Context, request: FastifyRequest): void {
  if (isCrossOrigin(request, settings.publicUrl)) throw denied('cross-origin');
}
