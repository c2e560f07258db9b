import type { Transaction } from '#prisma/database';
import type { Paces } from './evidence/stretches';
import { WATCHED_TOTALS } from './model/rules';

/** Where a pilot's next gains are measured from. */
export interface Baseline {
  userId: string;
  atMs: number;
  /** In the order of `WATCHED_TOTALS`. */
  totals: number[];
  paces: Paces | null;
  /** The deliveries that `totals` include. */
  arrivedIds: string[];
}

const UPDATE = `
  UPDATE GainBaseline SET at = value ->> 'atMs', paces = value ->> 'paces',
    ${WATCHED_TOTALS.map((total, index) => `${total} = value ->> '$.totals[${index}]'`).join()}
  FROM jsonb_each(?) WHERE userId = value ->> 'userId'`;

/** `baselines` is a list as JSON, which the server need not parse. */
export async function moveBaselines(tx: Transaction, baselines: string): Promise<void> {
  await tx.$executeRawUnsafe(UPDATE, baselines);
  await tx.$executeRaw`
    DELETE FROM ExpectedGain WHERE id IN (
      SELECT arrived.value FROM jsonb_each(${baselines}) pilot, json_each(pilot.value, '$.arrivedIds') arrived)`;
}
