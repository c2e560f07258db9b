import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Api } from './route';

/** Adds a hook that has nothing to wait for. Every request would pay for the promise of an `async` one. */
export function addStep(
  app: Api,
  stage: 'onRequest' | 'preHandler' | 'onResponse',
  step: (request: FastifyRequest, reply: FastifyReply) => void,
): void {
  app.addHook(stage, (request: FastifyRequest, reply: FastifyReply, next: () => void) => {
    step(request, reply);
    next();
  });
}
