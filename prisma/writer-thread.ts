import { once } from 'node:events';
import { MessageChannel, Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import type { Driver, DriverOptions, Outcome } from './writer.worker';

/** One for the whole process. Only a call that is under way keeps the program from ending. */
let thread: Worker | undefined;

/** On a thread, tsx does not register itself. */
function tsxOptions(): string[] {
  const api = new URL('../node_modules/tsx/dist/esm/api/index.mjs', import.meta.url);
  const program = `import { register } from ${JSON.stringify(api)}; register();`;
  return ['--import', `data:text/javascript,${encodeURIComponent(program)}`];
}

function startThread(): Worker {
  const fromSource = import.meta.url.endsWith('.ts');
  const worker = new Worker(new URL(`writer.worker.${fromSource ? 'ts' : 'js'}`, import.meta.url), {
    execArgv: fromSource ? tsxOptions() : [],
    resourceLimits: { maxYoungGenerationSizeMb: 2 },
  });
  worker.unref();
  return worker;
}

/** The driver is synchronous. On a thread of its own, it lets reads go on during a write. */
export function driverOnThread(options: DriverOptions): Driver {
  const { port1: port, port2 } = new MessageChannel();
  (thread ??= startThread()).postMessage({ port: port2, options }, [port2]);
  const inTurn = pLimit(1);

  async function send<Result>(method: keyof Driver, input?: unknown): Promise<Result> {
    port.postMessage({ method, input });
    const [outcome] = (await once(port, 'message')) as [Outcome];
    if ('failure' in outcome) throw Object.assign(new Error(), outcome.failure);
    return outcome.result as Result;
  }

  return {
    queryRaw: (query) => inTurn(() => send('queryRaw', query)),
    executeRaw: (query) => inTurn(() => send('executeRaw', query)),
    executeScript: (script) => inTurn(() => send('executeScript', script)),
    dispose: () => inTurn(() => send<void>('dispose')).finally(() => port.close()),
  };
}
