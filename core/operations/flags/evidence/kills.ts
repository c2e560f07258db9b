import { prepared, type SqliteConnection } from '#prisma/sqlite';
import { IS_BANNED_SQL } from '#core/identity/accounts/is-banned';
import { DAY_MS } from '#core/kernel/model/time';
import { flagsNaming, isoTime, type Suspicion } from './suspicion';

const KILLS_PER_DAY = 10;

/** A game may report late. Anything older has been judged before. */
const LOOK_BACK_MS = 7 * DAY_MS;

const SELECT_PAIRS = `
  SELECT killerId, victimId FROM Kill NOT INDEXED WHERE at > @nowMs - ${LOOK_BACK_MS}
  GROUP BY killerId, victimId HAVING count(*) >= ${KILLS_PER_DAY}
    AND killerId NOT IN (SELECT id FROM User WHERE ${IS_BANNED_SQL})`;

/** In the order of their arrival, so that the first ones are those which earlier flags have covered. */
const SELECT_TIMES = 'SELECT at FROM Kill WHERE killerId = ? AND +victimId = ? ORDER BY rowid';

/** The kills from the first of the days that had too many to the last. */
function findSpree(timesMs: number[]): number[] {
  const sorted = timesMs.toSorted((one, other) => one - other);
  const startsSpree = (timeMs: number, index: number): boolean =>
    (sorted[index + KILLS_PER_DAY - 1] ?? Infinity) - timeMs <= DAY_MS;
  const first = sorted.findIndex(startsSpree);
  return first < 0 ? [] : sorted.slice(first, sorted.findLastIndex(startsSpree) + KILLS_PER_DAY);
}

/** Pilots who have destroyed one and the same pilot again and again. */
export function findRepeatedKills(
  sql: SqliteConnection,
  nowMs: number,
  season: number,
): Suspicion<'kills'>[] {
  const times = prepared<number>(sql, SELECT_TIMES).pluck();
  const pairs = prepared<[string, string]>(sql, SELECT_PAIRS).raw().all({ nowMs });

  return pairs.flatMap(([killerId, victimId]) => {
    const flags = flagsNaming(sql, killerId, 'kills').filter(
      ({ pilotIds, evidence }) => pilotIds[1] === victimId && evidence.season === season,
    );
    const open = flags.find(({ isOpen }) => isOpen);
    const closed = flags.filter(({ isOpen }) => !isOpen);
    const all = times.all(killerId, victimId);
    if (open?.evidence.seasonCount === all.length) return [];

    const covered = Math.max(0, ...closed.map(({ evidence }) => evidence.seasonCount));
    const spree = findSpree(all.slice(covered));
    const [fromMs, toMs] = [spree.at(0), spree.at(-1)];
    if (fromMs === undefined || toMs === undefined) return [];

    const evidence = {
      count: spree.length,
      returned: times.all(victimId, killerId).filter((at) => at >= fromMs && at <= toMs).length,
      from: isoTime(fromMs),
      to: isoTime(toMs),
      season,
      seasonCount: all.length,
    };
    return { kind: 'kills', pilotIds: [killerId, victimId], evidence, openFlagId: open?.id };
  });
}
