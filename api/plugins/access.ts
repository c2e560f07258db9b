import type { RouteOptions } from 'fastify';
import { checkPermission } from '#core/identity/accounts/access';
import type { Endpoint } from '#core/identity/accounts/model/endpoint';
import type { Context } from '#core/kernel/context';
import { featureAt } from '#core/kernel/model/features';
import { msg } from '#core/kernel/model/message';
import { notSignedIn, Refusal } from '#core/kernel/refusal';
import { featureHidden, isHidden, siteSettings } from '#core/kernel/site-settings';
import { isApiPath, type Api } from '../route';
import { addStep } from '../step';
import { checkLogin, clearSessionCookie } from './sessions';

/** `static` is `public` for files: nobody is identified, and nothing counts against a rate limit. */
export type Access = Endpoint['access'] | 'static';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** Who may call the route. A route that does not say stops start-up. */
    access?: Access;
  }
  interface FastifyInstance {
    /** Every route that has been added. */
    routeTable: RouteOptions[];
  }
}

/** Declares the routes that a file-serving plugin is about to add to this scope. */
export function declareStatic(scope: Api): void {
  scope.addHook('onRoute', (route) => {
    route.config = { access: 'static', ...route.config };
  });
}

export function enforceAccess(app: Api, ctx: Context): void {
  app.decorate('routeTable', []);
  app.addHook('onRoute', (route) => void app.routeTable.push(route));
  app.addHook('onReady', async () => {
    const route = app.routeTable.find(({ config }) => !config?.access);
    if (route)
      throw new Error(`${String(route.method)} ${route.url} does not declare who may call it.`);
  });

  addStep(app, 'onRequest', (request, reply) => {
    const { caller, routeOptions } = request;
    const { access } = routeOptions.config;
    // Only the handler for unknown paths has no declaration.
    if (access === undefined || access === 'public' || access === 'static') return;
    // A login that has ended, or that falls short, is no worse than none.
    if (access === 'spectator' && siteSettings(ctx).publicBoards) return;

    if (access === 'game') {
      if (caller !== 'game')
        throw new Refusal(
          'not-signed-in',
          msg('game-key-missing', 'Send GAME_API_KEY as a Bearer token.'),
        );
      ctx.connections.gameSeenAt = ctx.clock.now();
      return;
    }

    checkLogin(ctx, request, reply);
    if (typeof caller !== 'object') throw notSignedIn();
    try {
      checkPermission(ctx, caller, access === 'spectator' ? 'verified' : access);
    } catch (error) {
      if (error instanceof Refusal && error.code === 'banned') clearSessionCookie(ctx, reply);
      throw error;
    }
  });

  addStep(app, 'onRequest', ({ routeOptions: { url = '' } }) => {
    const feature = isApiPath(url) && featureAt(url.slice('/api'.length));
    if (feature && isHidden(ctx, feature)) throw featureHidden();
  });
}
