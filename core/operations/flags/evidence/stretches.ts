import { prepared, type SqliteConnection } from '#prisma/sqlite';
import { IS_BANNED_SQL } from '#core/identity/accounts/is-banned';
import { DAY_MS, HOUR_MS } from '#core/kernel/model/time';
import { WATCHED, WATCHED_TOTALS, type WatchedTotal } from '../model/rules';

/** An event goes on in the game until that restarts. */
const EVENT_GRACE_MS = DAY_MS;

export type Paces = Partial<Record<WatchedTotal, number>>;

/** How one total has changed. */
interface Change {
  total: WatchedTotal;
  /** Without what Starport has delivered. */
  gain: number;
  /** The hours of ordinary play that the stretch is worth: at least one, and more during an event. */
  hours: number;
  /** The total was 0, which is also how one looks that the game has not reported yet. */
  isFirst: boolean;
}

/** A pilot's play from their baseline to their newest report. */
export interface Stretch {
  userId: string;
  fromMs: number;
  toMs: number;
  isBanned: boolean;
  /** In the order of `WATCHED_TOTALS`. */
  totals: number[];
  changes: Change[];
  /** Null if no total has changed since the first report or the import. */
  lastPaces: Paces | null;
  /** The deliveries that the gains are large enough to hold. */
  arrivedIds: string[];
}

type Row = Pick<Stretch, 'userId' | 'fromMs' | 'toMs' | 'totals' | 'lastPaces'> & {
  before: number[];
  isBanned: number;
  isJustImported: number;
  expected: { id: string; total: string; amount: number }[];
};

const totalsOf = (table: string): string =>
  `json_array(${WATCHED_TOTALS.map((total) => `${table}.${total}`).join()})`;

// One text is read several times as fast as two dozen columns.
const SELECT_ROWS = `
  SELECT json_object('userId', userId, 'fromMs', at, 'toMs', reportedAt, 'lastPaces', json(paces),
    'totals', ${totalsOf('new')}, 'before', ${totalsOf('old')},
    'isBanned', userId IN (SELECT id FROM User WHERE ${IS_BANNED_SQL}),
    'isJustImported', paces IS NULL AND userId IN (SELECT userId FROM StartingPoint),
    'expected', (SELECT json_group_array(json_object('id', id, 'total', total, 'amount', amount))
      FROM ExpectedGain WHERE userId = new.userId))
  FROM PilotTotals new CROSS JOIN GainBaseline old USING (userId)`;

const SELECT_EVENTS =
  'SELECT startsAt, endsAt, rewardMultiplier FROM GameEvent WHERE rewardMultiplier > 1';

function toStretch({ before, expected, isJustImported, ...row }: Row, multiplier: number): Stretch {
  const hours = Math.max((row.toMs - row.fromMs) / HOUR_MS, 1);
  const largestFirst = expected.toSorted((one, other) => other.amount - one.amount);
  const arrivedIds: string[] = [];

  const changes = WATCHED_TOTALS.flatMap((total, index): Change | [] => {
    const [was = 0, is = 0] = [before[index], row.totals[index]];
    if (is === was) return [];
    // An import may have lacked a total that the game then reports.
    let gain = was === 0 && isJustImported ? 0 : is - was;
    for (const { id, amount } of largestFirst.filter((delivery) => delivery.total === total)) {
      if (amount <= gain) arrivedIds.push(id);
      // One that is larger than the gain may have arrived all the same, and been partly spent.
      gain -= amount;
    }
    return {
      total,
      gain,
      hours: hours * (WATCHED[total].isReward ? multiplier : 1),
      isFirst: was === 0,
    };
  });
  return { ...row, isBanned: row.isBanned === 1, changes, arrivedIds };
}

/**
 * One at a time, because all of a large server's would take much memory. `filter` follows WHERE,
 * and calls the totals `new` and the baseline `old`.
 */
export function* readStretches(
  sql: SqliteConnection,
  nowMs: number,
  filter: string,
): Generator<Stretch> {
  const events = prepared<[number, number, number]>(sql, SELECT_EVENTS).raw().all();
  const rows = sql.prepare<object, string>(`${SELECT_ROWS} WHERE ${filter}`).pluck();
  for (const json of rows.iterate({ nowMs })) {
    const row = JSON.parse(json) as Row;
    const multipliers = events
      .filter(([startMs, endMs]) => startMs <= row.toMs && row.fromMs < endMs + EVENT_GRACE_MS)
      .map(([, , multiplier]) => multiplier);
    yield toStretch(row, Math.max(1, ...multipliers));
  }
}
