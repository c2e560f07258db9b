// Runs the server from source behind Vite. Both reload on change. `npm run dev -- demo` works too.
import { ensureBuilt } from './setup/build.mjs';
import { ensureInstalled } from './setup/install.mjs';
import { fail, runTool } from './setup/run.mjs';
import { stopWithNpm } from './setup/stop-with-npm.mjs';

stopWithNpm();
// The art of pilot cards, the translations and the demo's chat page come from the build.
await ensureInstalled().then(ensureBuilt).catch(fail);

const port = Number(process.env.PORT || 3000);
const apiPort = String(port + 1);
const stop = new AbortController();
let isAskedToStop = false;
process.once('SIGTERM', () => (isAskedToStop = true));

await Promise.race([
  runTool(
    'tsx/dist/cli.mjs',
    ['watch', '--clear-screen=false', 'cli/main.ts', ...process.argv.slice(2)],
    {
      env: { ...process.env, PORT: apiPort, PUBLIC_URL: `http://localhost:${port}` },
      signal: stop.signal,
    },
  ),
  runTool('vite/bin/vite.js', [`--port=${port}`, '--strictPort', '--clearScreen=false'], {
    env: { ...process.env, API_PORT: apiPort },
    signal: stop.signal,
  }),
])
  // SIGTERM has reached both already, and a second one would cut the server's shutdown short.
  .finally(() => isAskedToStop || stop.abort())
  .catch((error) => isAskedToStop || fail(error));
