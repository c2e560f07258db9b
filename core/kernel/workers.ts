import { fork, type ChildProcess } from 'node:child_process';
import pLimit from 'p-limit';
import type { Outcome } from './host.worker';

/** Starting a process costs more than a short job does, so one waits this long for another job. */
const IDLE_MS = 10_000;

/** Left to itself, V8 lets 60 MB of garbage pile up in each process. */
const SMALL_HEAP = [
  '--max-semi-space-size=4',
  '--initial-old-space-size=16',
  '--heap-growing-percent=20',
];

/** Left to itself, Node.js starts four threads to collect it, which crowd the server off its core. */
const FEW_THREADS = '--v8-pool-size=0';

export interface Worker<Job, Result> {
  run(job: Job): Promise<Result>;
  /** How many jobs wait for their turn. */
  waiting(): number;
}

function startProcess(callerUrl: string, name: string): ChildProcess {
  const fromSource = callerUrl.endsWith('.ts');
  const work = new URL(`${name}.worker.${fromSource ? 'ts' : 'js'}`, callerUrl);
  // The build puts every file in one folder.
  const host = fromSource
    ? new URL('host.worker.ts', import.meta.url)
    : new URL('host.worker.js', work);
  const tsx = new URL('../../node_modules/tsx/dist/loader.mjs', import.meta.url);
  return fork(host, [work.href], {
    execArgv: [...SMALL_HEAP, FEW_THREADS, ...(fromSource ? ['--import', tsx.href] : [])],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
}

/** Only a process that has a job keeps the program from ending. */
function sendJob(child: ChildProcess, name: string, job: unknown): Promise<Outcome> {
  child.ref();
  child.channel?.ref();
  return new Promise<Outcome>((resolve, reject) => {
    child.on('message', resolve);
    child.on('error', reject);
    child.on('exit', (code, signal) =>
      reject(new Error(`The ${name} worker ended without a result (${signal ?? code})`)),
    );
    // A process that could not be started has no channel, and says why in its `error` event.
    if (child.connected) child.send({ job });
  }).finally(() => {
    for (const event of ['message', 'error', 'exit']) child.removeAllListeners(event);
    child.unref();
    child.channel?.unref();
  });
}

/**
 * For work that would hold up the event loop. `Work` is the default export of `<name>.worker.ts`,
 * which lies beside the module `callerUrl`. Each worker has its own queue and runs `atOnce` jobs
 * at most, so a long job of one kind delays no other kind.
 *
 * Jobs run in child processes, which end after `idleMs` without one. What a thread frees stays with
 * the server, which would grow with each ranking and card.
 */
export function defineWorker<Work extends (job: never) => unknown>(
  callerUrl: string,
  name: string,
  { atOnce = 1, idleMs = IDLE_MS } = {},
): Worker<Parameters<Work>[0], Awaited<ReturnType<Work>>> {
  const queue = pLimit(atOnce);
  const idle = new Map<ChildProcess, NodeJS.Timeout>();

  function takeProcess(): ChildProcess {
    for (const [child, timer] of idle) {
      idle.delete(child);
      clearTimeout(timer);
      if (child.connected) return child;
    }
    return startProcess(callerUrl, name);
  }

  function keepProcess(child: ChildProcess): void {
    const timer = setTimeout(() => {
      idle.delete(child);
      if (child.connected) child.disconnect();
    }, idleMs);
    idle.set(child, timer.unref());
  }

  async function runNow(job: unknown): Promise<Awaited<ReturnType<Work>>> {
    const child = takeProcess();
    const outcome = await sendJob(child, name, job).finally(() => keepProcess(child));
    if ('failure' in outcome) throw Object.assign(new Error(), outcome.failure);
    return outcome.result as Awaited<ReturnType<Work>>;
  }

  return { run: (job) => queue(runNow, job), waiting: () => queue.pendingCount };
}
