import type {
  FastifyBaseLogger,
  FastifyInstance,
  FastifyReply,
  FastifyRequest,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
  RouteShorthandOptions,
} from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import type * as z from 'zod';
import type { Endpoint, Parsed } from '#core/identity/accounts/model/endpoint';
import type { Context } from '#core/kernel/context';
import { redirectSchema, type Done } from '#core/kernel/model/envelope';
import type { Message } from '#core/kernel/model/message';
import { t } from '#core/kernel/model/translate';
import type { Settings } from '#core/kernel/settings';

export type Api = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;

/** Adds something to an area's scope, whose paths are relative to `/api`. */
export type Route = (api: Api, ctx: Context) => void | Promise<void>;

type RequestTo<Own extends Endpoint> = FastifyRequest<{
  Params: Parsed<Own, 'params'>;
  Querystring: Parsed<Own, 'query'>;
  Body: Parsed<Own, 'body'>;
}>;

type Answer<Own extends Endpoint> = z.input<Own['answer']> | FastifyReply;

interface Options<Own extends Endpoint> extends Pick<
  RouteShorthandOptions,
  'bodyLimit' | 'errorHandler'
> {
  /** The server's own form of the schema: stricter where the settings have a say, or faster. */
  body?: (settings: Settings) => Own['body'];
  /** For a form that anyone may send. */
  hourlyLimit?: boolean;
  /** It writes in several steps, and sending it again completes it. So its repeats are carried out. */
  isResumable?: boolean;
}

/** Implements an endpoint. */
export function route<Own extends Endpoint>(
  { method, path, access, summary, params, query, body, answer }: Own,
  handle: (
    ctx: Context,
    request: RequestTo<Own>,
    reply: FastifyReply,
  ) => Answer<Own> | Promise<Answer<Own>>,
  { body: ownBody, hourlyLimit, isResumable, ...options }: Options<Own> = {},
): Route {
  return (api, ctx) => {
    api.route({
      ...options,
      method,
      url: path,
      config: { access, hourlyLimit, isResumable },
      schema: {
        summary,
        ...(params && { params }),
        ...(query && { querystring: query }),
        ...(body && { body: ownBody?.(ctx.settings) ?? body }),
        response: { [answer === redirectSchema ? 302 : 200]: answer },
      },
      handler(request, reply) {
        const result = handle(request.ctx ?? ctx, request as RequestTo<Own>, reply);
        // Given a reply that has been sent, Fastify would watch it until its last byte has left.
        return result === reply ? undefined : result;
      },
    });
  };
}

export function done(message?: string | Message): Done {
  return { status: 'success', message: typeof message === 'object' ? t(message) : message };
}

export function success<Data>(data: Data, message?: string | Message): Done & { data: Data } {
  return { ...done(message), data };
}

export function isApiPath(url: string): boolean {
  return /^\/api($|[/?])/.test(url);
}

/** For an answer that is too long or too frequent to check and serialise. Its schema only documents it. */
export function sendJsonText(reply: FastifyReply, json: string | Buffer): FastifyReply {
  return reply.type('application/json; charset=utf-8').send(json);
}
