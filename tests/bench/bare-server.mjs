// The yardstick for a leaderboard page: Fastify sending the same bytes, and doing nothing else.
import { fastify } from 'fastify';

const app = fastify().get('/*', (_request, reply) =>
  reply.type('application/json').send(process.argv[2]),
);
process.send(await app.listen({ host: '127.0.0.1', port: 0 }));
