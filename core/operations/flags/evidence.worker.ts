import { LIVE_CACHE_KB, withSqlite, type SqliteConnection } from '#prisma/sqlite';
import { newId } from '#core/kernel/ids';
import { findSharedAddresses } from './evidence/addresses';
import { judgeGains, type Verdict } from './evidence/gains';
import { findRepeatedKills } from './evidence/kills';
import type { Suspicion } from './evidence/suspicion';

/** Other writes get in after this many. */
const BASELINES_PER_WRITE = 1000;
const SUSPICIONS_PER_WRITE = 200;

interface Job {
  databaseFile: string;
  nowMs: number;
  season: number;
}

/**
 * One transaction's work. A flagged gain and the baseline that leaves it behind share a batch. Both
 * are JSON, which as bytes stays outside the server's heap until its turn.
 */
type Batch = Record<'suspicions' | 'baselines', Buffer>;

type Outcome = Partial<Omit<Verdict, 'suspicion'>> & { suspicion?: Suspicion };

function* examine(sql: SqliteConnection, { nowMs, season }: Job): Generator<Outcome> {
  for (const suspicion of findRepeatedKills(sql, nowMs, season)) yield { suspicion };
  for (const suspicion of findSharedAddresses(sql, nowMs)) yield { suspicion };
  yield* judgeGains(sql, nowMs);
}

function* inBatches(outcomes: Iterable<Outcome>): Generator<Batch> {
  const suspicions: (Suspicion & { id: string })[] = [];
  const baselines: Verdict['baseline'][] = [];
  const take = (): Batch => ({
    suspicions: Buffer.from(JSON.stringify(suspicions.splice(0))),
    baselines: Buffer.from(JSON.stringify(baselines.splice(0))),
  });
  for (const { suspicion, baseline } of outcomes) {
    if (suspicion) suspicions.push({ ...suspicion, id: suspicion.openFlagId ?? newId() });
    if (baseline) baselines.push(baseline);
    if (suspicions.length === SUSPICIONS_PER_WRITE || baselines.length === BASELINES_PER_WRITE)
      yield take();
  }
  if (suspicions.length + baselines.length > 0) yield take();
}

export default function gatherEvidence(job: Job): Batch[] {
  return withSqlite(job.databaseFile, { readonly: true }, (sql) => {
    sql.pragma(`cache_size = -${LIVE_CACHE_KB}`);
    return sql.transaction(() => [...inBatches(examine(sql, job))])();
  });
}
