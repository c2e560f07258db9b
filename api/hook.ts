import type { FastifyReply, FastifyRequest } from 'fastify';

type Step = (request: FastifyRequest, reply: FastifyReply) => void;

/** A hook that has nothing to wait for. Every request would pay for the promise of an `async` one. */
export function hook(step: Step): (...args: [...Parameters<Step>, next: () => void]) => void {
  return (request, reply, next) => {
    step(request, reply);
    next();
  };
}
