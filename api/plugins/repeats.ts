import type { FastifyRequest } from 'fastify';
import * as z from 'zod';
import type { Context } from '#core/kernel/context';
import { IDEMPOTENCY_HEADER } from '#core/kernel/model/headers';
import { parseInput } from '#core/kernel/refusal';
import { KeyedRequest } from '#core/kernel/repeats/keyed-request';
import { sendJsonText, type Api } from '../route';
import { addressOf } from './rate-limits';
import { SAFE_METHODS } from './security';

declare module 'fastify' {
  interface FastifyRequest {
    /** The context to carry out a request with, if it has an Idempotency-Key. */
    ctx?: Context;
  }
  interface FastifyContextConfig {
    isResumable?: boolean;
  }
}

const KEY_RULE = 'Idempotency-Key must be 1 to 255 characters long';
const keySchema = z.object({ 'Idempotency-Key': z.string().min(1, KEY_RULE).max(255, KEY_RULE) });

interface StoredAnswer {
  statusCode: number;
  cookies?: string | string[];
  body: string;
}

function callerOf(request: FastifyRequest): string {
  return typeof request.caller === 'object'
    ? request.caller.id
    : (request.caller ?? addressOf(request));
}

/** Carries out a write with an Idempotency-Key once, and gives each repeat the first answer. */
export function answerRepeats(app: Api, ctx: Context): void {
  /** By id: resolves when the request that is under way has its answer. */
  const underWay = new Map<string, Promise<void>>();
  const turns = new WeakMap<FastifyRequest, { keyed: KeyedRequest; end: () => void }>();

  async function takeTurn(request: FastifyRequest, keyed: KeyedRequest): Promise<void> {
    while (underWay.has(keyed.id)) await underWay.get(keyed.id);
    underWay.set(keyed.id, new Promise((end) => turns.set(request, { keyed, end })));
  }

  /** Without a first answer, the request is carried out. */
  async function findFirstAnswer(request: FastifyRequest): Promise<StoredAnswer | undefined> {
    const { method, url, body, headers } = request;
    const { 'Idempotency-Key': key } = parseInput(keySchema, {
      'Idempotency-Key': headers[IDEMPOTENCY_HEADER],
    });
    const keyed = new KeyedRequest(ctx, {
      caller: callerOf(request),
      key,
      content: JSON.stringify([method, url, body]),
    });

    await takeTurn(request, keyed);
    const stored = await keyed.findAnswer();
    if (stored !== undefined) return JSON.parse(stored) as StoredAnswer;
    request.ctx = keyed.context();
    return undefined;
  }

  app.decorateRequest('ctx');

  app.addHook('preHandler', (request, reply, next) => {
    const isKeyed = IDEMPOTENCY_HEADER in request.headers && !SAFE_METHODS.has(request.method);
    if (!isKeyed || request.routeOptions.config.isResumable) return next();
    findFirstAnswer(request).then((first) => {
      if (!first) return next();
      if (first.cookies) reply.header('set-cookie', first.cookies);
      void sendJsonText(reply.code(first.statusCode), first.body);
    }, next);
  });

  app.addHook('onSend', (request, reply, body, next) => {
    const turn = turns.get(request);
    if (!turn) return next();
    const answer = { statusCode: reply.statusCode, cookies: reply.getHeader('set-cookie'), body };
    void turn.keyed
      .keepAnswer(JSON.stringify(answer))
      .catch((err: unknown) => ctx.log.warn({ err }, 'Could not keep an answer for its repeat'))
      .finally(() => {
        underWay.delete(turn.keyed.id);
        turn.end();
        next();
      });
  });
}
