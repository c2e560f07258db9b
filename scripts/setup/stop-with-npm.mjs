import { basename } from 'node:path';

const POLL_INTERVAL_MS = 50;

/**
 * npm passes SIGTERM on to the shell that it runs a script in. Debian's shell then ends without
 * passing it further, which would leave the server running. So the shell's end counts as the signal.
 */
export function stopWithNpm() {
  if (!process.env.npm_lifecycle_script?.includes(basename(process.argv[1]))) return;
  const shellId = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === shellId) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, POLL_INTERVAL_MS).unref();
}
