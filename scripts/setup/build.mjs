import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { unlessFresh } from './fingerprint.mjs';
import { ensurePrismaClient } from './prisma-client.mjs';
import { fromRoot, ROOT, runTool, step } from './run.mjs';

const SERVER_SOURCES = ['api', 'bot', 'cli', 'commands', 'core', 'demo', 'prisma', 'scripts/setup'];
const TOOLING = ['package-lock.json', 'scripts/setup/build.mjs'];

/** All other libraries are bundled: finding and reading their files would take almost half of a start. */
const UNBUNDLED = [
  // These hold native code, or read files of their own.
  '@fastify/swagger-ui',
  '@napi-rs/canvas',
  '@node-rs/argon2',
  '@prisma/schema-engine-wasm',
  'better-sqlite3',
  'sharp',
  // These are CommonJS and loaded on demand. Bundled, they would lose their named exports.
  '@fastify/oauth2',
  '@zxcvbn-ts/language-common',
  'mysql2',
];

/** For the libraries that are written as CommonJS. */
const DEFINE_REQUIRE =
  "const require = process.getBuiltinModule('module').createRequire(import.meta.url);";

async function buildServer() {
  const { build } = await import('esbuild');
  rmSync(fromRoot('dist/server'), { recursive: true, force: true });
  await build({
    absWorkingDir: ROOT,
    entryPoints: ['cli/main.ts', 'core/**/*.worker.ts', 'prisma/*.worker.ts'],
    // Everything lands in one folder, so a worker is found beside its caller here as in the source.
    outdir: 'dist/server',
    entryNames: '[name]',
    bundle: true,
    splitting: true,
    external: UNBUNDLED,
    banner: { js: DEFINE_REQUIRE },
    platform: 'node',
    format: 'esm',
    target: 'node20.19',
    // V8 holds a program's text for as long as it runs. Names stay, for the sake of stack traces.
    minifyWhitespace: true,
    lineLimit: 200,
    legalComments: 'external',
    logLevel: 'warning',
  });
}

/** The server sends these twins as they are, so it never compresses while a player waits. */
function compress(folder) {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  for (const name of names.filter((path) => /\.(js|css|svg)$/.test(path))) {
    const file = join(folder, name);
    const bytes = readFileSync(file);
    const params = { [constants.BROTLI_PARAM_QUALITY]: 10 };
    writeFileSync(`${file}.br`, brotliCompressSync(bytes, { params }));
    writeFileSync(`${file}.gz`, gzipSync(bytes, { level: 9 }));
  }
}

/** @param {string[]} args */
function runVite(...args) {
  return runTool('vite/bin/vite.js', ['build', ...args, '--logLevel=warn'], {
    env: { ...process.env, NODE_ENV: 'production' },
  });
}

async function buildWeb() {
  await runVite();
  compress(fromRoot('dist/web'));
}

/** It has a folder of its own, so that the portal can never serve it. */
function buildChat() {
  return runVite('demo/chat/page', '--config=vite.config.ts', `--outDir=${fromRoot('dist/chat')}`);
}

function buildCatalogues() {
  return runTool('tsx/dist/cli.mjs', ['scripts/messages/build-catalogues.ts']);
}

export async function ensureBuilt() {
  await ensurePrismaClient();
  await unlessFresh({ stamp: 'dist/server/.stamp', inputs: [...SERVER_SOURCES, ...TOOLING] }, () =>
    step('Building the server', buildServer),
  );
  await unlessFresh(
    {
      stamp: 'dist/locales/.stamp',
      inputs: ['locales', 'core/kernel', 'scripts/messages', ...TOOLING],
    },
    () => step('Building the translations', buildCatalogues),
  );
  await unlessFresh(
    { stamp: 'dist/web/.stamp', inputs: ['web', 'core', 'vite.config.ts', ...TOOLING] },
    () => step('Building the dashboard', buildWeb),
  );
  await unlessFresh(
    {
      stamp: 'dist/chat/.stamp',
      inputs: ['demo/chat', 'web/app/theme.css', 'vite.config.ts', ...TOOLING],
    },
    () => step("Building the demo's chat page", buildChat),
  );
}
