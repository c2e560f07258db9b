import { ensureBuilt } from './setup/build.mjs';
import { ensureInstalled } from './setup/install.mjs';
import { fail } from './setup/run.mjs';

await ensureInstalled().then(ensureBuilt).catch(fail);
