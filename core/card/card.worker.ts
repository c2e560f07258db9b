import { parentPort, workerData } from 'node:worker_threads';
import { drawCard, type CardJob } from './draw-card';

const { job } = workerData as { job: CardJob };

// The canvas owns the memory of its result, so a copy is what leaves the thread.
parentPort?.postMessage(Uint8Array.from(await drawCard(job)));
