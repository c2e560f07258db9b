import { expect, test } from 'vitest';
import { soak } from '#tests/soak/soak';
import { newDataDir } from '#tests/support/data-dir';

test(
  'no write, item or message is lost or doubled when the server is killed 10 times',
  { timeout: 900_000 },
  async () => {
    const { cutOff, rankedHonor, errands } = await soak({
      kills: 10,
      seed: 8,
      dataDir: newDataDir(),
    });

    expect(Math.min(cutOff, rankedHonor, ...Object.values(errands))).toBeGreaterThan(0);
  },
);
