import { Histogram } from 'prom-client';
import type { Context } from '#core/kernel/context';
import { msg } from '#core/kernel/model/message';
import { SECOND_MS } from '#core/kernel/model/time';
import { Refusal } from '#core/kernel/refusal';
import { createMetrics } from '#core/operations/monitoring/metrics';
import type { Api } from '../route';
import { addStep } from '../step';
import { hasBearerKey } from './sessions';

const BUCKETS_SECONDS = [0.005, 0.025, 0.1, 0.5, 2.5];

/** Times the routes that are added after it, and serves all metrics to whoever has the token. */
export function publishMetrics(app: Api, ctx: Context, token: string): void {
  const registry = createMetrics(ctx);
  const requests = new Histogram({
    name: 'starport_http_request_duration_seconds',
    help: 'Requests, and the time until they were answered',
    labelNames: ['method', 'route', 'status'],
    buckets: BUCKETS_SECONDS,
    registers: [registry],
  });

  addStep(app, 'onResponse', ({ method, routeOptions }, { statusCode, elapsedTime }) => {
    // The route's pattern, because an address can hold a token, and there is no end to them.
    const route = routeOptions.url ?? 'unknown';
    requests.observe({ method, route, status: statusCode }, elapsedTime / SECOND_MS);
  });

  const schema = {
    summary: 'Prometheus metrics',
    description: 'Needs METRICS_TOKEN as a Bearer token.',
  };
  app.get('/api/metrics', { config: { access: 'public' }, schema }, async (request, reply) => {
    if (!hasBearerKey(request, token))
      throw new Refusal(
        'not-signed-in',
        msg('metrics-token-missing', 'Send METRICS_TOKEN as a Bearer token.'),
      );
    return reply.type(registry.contentType).send(await registry.metrics());
  });
}
