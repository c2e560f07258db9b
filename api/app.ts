import cookie from '@fastify/cookie';
import { fastify, LogController, type FastifyBaseLogger } from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import type { Context } from '#core/kernel/context';
import { launchRoutes } from './launch/routes';
import { enforceAccess } from './plugins/access';
import { noteAddresses } from './plugins/addresses';
import { serveDashboard } from './plugins/dashboard';
import { answerErrors, sendFailure } from './plugins/errors';
import { speakCallersLanguage } from './plugins/language';
import { publishOpenApi } from './plugins/openapi';
import { dropForwardedPorts, limitForms, limitRates } from './plugins/rate-limits';
import { answerRepeats } from './plugins/repeats';
import { secure, securityHeaders } from './plugins/security';
import { logAccountCalls } from './plugins/security-log';
import { identifyCallers } from './plugins/sessions';
import { MAX_BODY_BYTES, useSchemas } from './plugins/validation';
import type { Api } from './route';
import { ROUTES } from './routes/index';

const REQUEST_TIMEOUT_MS = 60_000;

/** For the name of a plugin that has none, Fastify searches every loaded module. */
const NAMED = { [Symbol.for('fastify.display-name')]: 'routes' };

/** The API and the dashboard, assembled but not yet listening. */
export async function buildApp(ctx: Context): Promise<Api> {
  const app = fastify({
    loggerInstance: ctx.log.child(
      {},
      { level: ctx.log.level === 'silent' ? 'silent' : 'warn' },
    ) as FastifyBaseLogger,
    // Fastify's request log holds whole addresses, and ours can carry tokens.
    logController: new LogController({ disableRequestLogging: true }),
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: REQUEST_TIMEOUT_MS,
    trustProxy: ctx.settings.trustProxy.length > 0 && ctx.settings.trustProxy,
    // No hook runs for a path that cannot be read.
    frameworkErrors: (error, _request, reply) =>
      void sendFailure(ctx, reply.headers(securityHeaders(ctx)), error),
  }).withTypeProvider<ZodTypeProvider>();

  useSchemas(app);
  answerErrors(app, ctx);
  await app.register(cookie);
  secure(app, ctx);
  if (ctx.settings.trustProxy.length > 0) dropForwardedPorts(app);
  identifyCallers(app, ctx);
  limitRates(app, ctx);
  noteAddresses(app, ctx);
  enforceAccess(app, ctx);

  speakCallersLanguage(app, ctx);
  answerRepeats(app, ctx);
  limitForms(app, ctx);
  logAccountCalls(app, ctx);
  await publishOpenApi(app, ctx);
  const { metricsToken } = ctx.settings;
  if (metricsToken) (await import('./plugins/metrics')).publishMetrics(app, ctx, metricsToken);
  for (const routes of ROUTES) {
    const area = async (scope: Api): Promise<void> => {
      for (const addTo of routes) await addTo(scope, ctx);
    };
    await app.register(Object.assign(area, NAMED), { prefix: '/api' });
  }
  await app.register(async (launch: Api) => launchRoutes(launch, ctx), { prefix: '/launch' });
  await serveDashboard(app, ctx);
  return app;
}
