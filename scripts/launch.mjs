// Runs the `starport` executable from a checkout, first installing and building what is missing.
import { ensureBuilt } from './setup/build.mjs';
import { ensureInstalled } from './setup/install.mjs';
import { fail } from './setup/run.mjs';
import { stopWithNpm } from './setup/stop-with-npm.mjs';

stopWithNpm();
await ensureInstalled().then(ensureBuilt).catch(fail);

// In this process, so that signals reach the server directly.
await import('../dist/server/main.js');
