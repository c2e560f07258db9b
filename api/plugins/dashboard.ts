import { statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import staticFiles from '@fastify/static';
import type { FastifyRequest } from 'fastify';
import { previewLink } from '#core/community/link-previews/preview-link';
import { describeSite } from '#core/community/site/describe-site';
import type { Context } from '#core/kernel/context';
import { escapeHtml } from '#core/kernel/model/html';
import { DASHBOARD_DIR } from '#core/kernel/package';
import { notFound, unavailable } from '#core/kernel/refusal';
import { readUploadedPicture } from '#core/kernel/uploaded-picture';
import { previewTags } from '../preview-tags';
import { isApiPath, type Api } from '../route';
import { declareStatic } from './access';
import { spendRateLimit } from './rate-limits';
import { allowEmbedding } from './security';

/** The build puts a hash of its content in the name of each file in `assets`. */
const HASHED = { maxAge: '1y', immutable: true };
const UNHASHED = { maxAge: '1h' };

const PLAIN_PATH = /^(\/[\w-][\w.-]{0,100}){1,5}$/;

async function readPage(ctx: Context, request: FastifyRequest): Promise<string> {
  const page = await readFile(join(DASHBOARD_DIR, 'index.html'), 'utf8').catch(() => {
    throw unavailable(
      'dashboard-not-built',
      'The dashboard has not been built. Run npm run build.',
    );
  });
  const site = await describeSite(ctx);
  const preview = await previewLink(ctx, request.url, () => spendRateLimit(ctx, request));
  const json = JSON.stringify(site).replaceAll('<', '\\u003c');
  return page
    .replace(/<meta name="description"[^>]*>/, () => previewTags(preview))
    .replace(/(?<=rel="icon" href=")[^"]*/, () => site.icon)
    .replace(
      '<title>Starport</title>',
      () =>
        `<title>${escapeHtml(site.name)}</title><script type="application/json" id="site">${json}</script>`,
    );
}

/** Serves the built dashboard and the uploads. A file under `DATA_DIR/images` replaces ours of the same name. */
export async function serveDashboard(app: Api, ctx: Context): Promise<void> {
  const { dataDir } = ctx.settings;
  await app.register(staticFiles, { root: DASHBOARD_DIR, serve: false, preCompressed: true });

  function rootOf(path: string): string | undefined {
    if (!PLAIN_PATH.test(path)) return undefined;
    const roots = path.startsWith('/images/') ? [dataDir, DASHBOARD_DIR] : [DASHBOARD_DIR];
    return roots.find((root) => isFile(join(root, path)));
  }

  await app.register(async (site: Api) => {
    declareStatic(site);
    site.get('/*', async (request, reply) => {
      const [path = '/'] = request.url.split('?');
      if (isApiPath(path)) return reply.callNotFound();
      if (path.startsWith('/images/')) allowEmbedding(reply);

      const root = path === '/index.html' ? undefined : rootOf(path);
      if (root) {
        reply.header('vary', 'accept-encoding');
        return reply.sendFile(path, root, path.startsWith('/assets/') ? HASHED : UNHASHED);
      }
      const upload = path.startsWith('/images/') && (await readUploadedPicture(ctx, path));
      if (upload) {
        return reply
          .type(`image/${extname(path).slice(1)}`)
          .header('cache-control', 'public, max-age=31536000, immutable')
          .send(upload);
      }
      if (/^\/(assets|images)\//.test(path)) return reply.callNotFound();

      // The dashboard's router knows the pages, and shows its own 404.
      return reply
        .type('text/html; charset=utf-8')
        .header('cache-control', 'no-cache')
        .send(await readPage(ctx, request));
    });
  });

  app.setNotFoundHandler(async () => {
    throw notFound('unknown-address', 'There is nothing at this address.');
  });
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
