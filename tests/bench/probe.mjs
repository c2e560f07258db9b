// Loaded into the server under test, to tell the benchmark what cannot be seen from outside.
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  process.on('message', () => {
    const reading = {
      longestStallMs: delay.max / 1e6,
      memoryMb: process.memoryUsage.rss() / 2 ** 20,
      peakMemoryMb: process.resourceUsage().maxRSS / 2 ** 10,
    };
    delay.reset();
    // After a reset, the monitor misses whatever comes before its next sample.
    setTimeout(() => process.send(reading), 5);
  });
}
