import { unlessFresh } from './fingerprint.mjs';
import { runTool, step } from './run.mjs';

export function ensurePrismaClient() {
  const target = {
    stamp: 'prisma/generated/.stamp',
    inputs: ['prisma/schema', 'package-lock.json'],
  };
  return unlessFresh(target, () =>
    step('Generating the database client', () =>
      runTool('prisma/build/index.js', ['generate', '--schema=prisma/schema', '--no-hints'], {
        stdio: ['ignore', 'ignore', 'inherit'],
        // Generating needs no native engine, but Prisma downloads one unless this names a file.
        env: {
          ...process.env,
          PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
          CHECKPOINT_DISABLE: '1',
        },
      }),
    ),
  );
}
