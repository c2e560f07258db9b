import { BlockList, isIP } from 'node:net';
import type { FastifyRequest } from 'fastify';
import type { Context } from '#core/kernel/context';
import { noteAddress } from '#core/operations/flags/addresses';
import type { Api } from '../route';
import { addStep } from '../step';
import { addressOf } from './rate-limits';

declare module 'fastify' {
  interface FastifyRequest {
    /** Happens by itself, except in a request that signs the user in. */
    noteAddressOf(userId: string): void;
  }
}

/** A proxy on this machine, or anyone who sits at it. */
const LOOPBACK = new Set(['127.0.0.1', '::1', '::ffff:127.0.0.1']);

const PRIVATE = new BlockList();
PRIVATE.addSubnet('10.0.0.0', 8);
PRIVATE.addSubnet('172.16.0.0', 12);
PRIVATE.addSubnet('192.168.0.0', 16);
PRIVATE.addSubnet('fc00::', 7, 'ipv6');

/** A private address can be a pilot's own, on a LAN. If it forwards calls and is not trusted, it is a proxy's. */
function isOwnAddress({ ip, headers, socket }: FastifyRequest): boolean {
  if (LOOPBACK.has(ip) || !isIP(ip)) return false;
  const forwards = ip === socket.remoteAddress && 'x-forwarded-for' in headers;
  return !forwards || !PRIVATE.check(ip, isIP(ip) === 6 ? 'ipv6' : 'ipv4');
}

export function noteAddresses(app: Api, ctx: Context): void {
  app.decorateRequest('noteAddressOf', function (userId) {
    if (isOwnAddress(this)) noteAddress(ctx, userId, addressOf(this));
  });
  addStep(app, 'onRequest', (request) => {
    if (typeof request.caller === 'object') request.noteAddressOf(request.caller.id);
  });
}
