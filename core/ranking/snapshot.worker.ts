import { closeSync, fsyncSync, openSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import { buildSnapshot, type SnapshotJob } from './build/build-snapshot';

const { job } = workerData as { job: SnapshotJob };
const pilotCount = buildSnapshot(job);

// The file must be on the disk before the row that publishes it is.
const descriptor = openSync(job.file, 'r+');
fsyncSync(descriptor);
closeSync(descriptor);

parentPort?.postMessage(pilotCount);
