import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { openContext } from '#cli/open-context';
import { closeContext } from '#core/kernel/context';
import { readSettings } from '#core/kernel/settings';
import { backUp } from '#core/operations/backups/back-up';
import { sweep } from '#core/operations/upkeep/shares';
import { runStarport } from '#tests/support/process';
import { note, show, timeMs } from './figures';
import { tokenOf } from './galaxy';
import { ownStallMs, recordStall } from './stalls';
import type { Subject } from './subject';

/** No call starts these jobs of the server, so the same code is run and watched here. */
export async function watchUpkeep({ dataDir }: Subject) {
  recordStall('backup', await ownStallMs(() => backUp(dataDir, 'manual', new Date())));
  const ctx = await openContext(readSettings({ DATA_DIR: dataDir }));
  recordStall('sweep', await ownStallMs(() => sweep(ctx)));
  await closeContext(ctx);
}

/** An import is a process of its own. What counts is the server beside it, whose writes go on. */
export async function measureImport(subject: Subject) {
  const file = join(subject.dataDir, 'pilots.csv');
  const rows = Array.from(
    { length: subject.pilotCount },
    (_, index) => `New${index},${index},${1 + (index % 3)},${index * 900},${index}`,
  );
  writeFileSync(file, ['username,externalId,company,experience,honor', ...rows].join('\n'));
  await subject.probe();

  const run = { isOver: false };
  const importing = timeMs(async () => {
    const { code, stderr } = await runStarport(['import', file], { DATA_DIR: subject.dataDir });
    if (code !== 0) throw new Error(stderr);
  }).finally(() => (run.isOver = true));
  while (!run.isOver) await Promise.all([subject.call('/misc/play', tokenOf(5)), setTimeout(50)]);

  note('An import beside the running server', `${show((await importing) / 1000)} s`);
  recordStall('import', (await subject.probe()).longestStallMs);
}
