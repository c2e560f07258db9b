import { formatWhole } from '#core/kernel/model/format';
import type { TotalKey } from '#core/kernel/tables/totals';
import type { Totals } from '#core/progress/totals/model/totals';
import { quote } from '../quote';
import type { KillCounts, Row } from './tables';
import { readObject } from './values';

/** The ships run from the Phoenix, 1, to the Goliath. Higher ids are designs. */
const GOLIATH = 10;

const JSON_TOTALS: Record<'data' | 'destructions', Record<string, TotalKey>> = {
  data: { experience: 'experience', honor: 'honor', credits: 'credits', uridium: 'uridium' },
  destructions: { fpd: 'friendlyKills', dbrz: 'radiationDeaths' },
};

/** PHP writes a number as text when it came from a form or a query. */
function readNumber(value: unknown): number | undefined {
  if (typeof value === 'number') return value;
  return typeof value === 'string' && /^-?\d+(\.\d+)?$/.test(value) ? Number(value) : undefined;
}

function readTotal(key: TotalKey, value: unknown, faults: string[]): number | undefined {
  const number = readNumber(value);
  if (number === undefined) {
    const shown = quote(typeof value === 'string' ? value : JSON.stringify(value));
    faults.push(`${key} is ${shown}, which is no number. It stays as it is here.`);
    return undefined;
  }
  const lowest = key === 'honor' ? Number.MIN_SAFE_INTEGER : 0;
  const whole = Math.trunc(number) + 0;
  const total = Math.min(Math.max(whole, lowest), Number.MAX_SAFE_INTEGER);
  if (total !== whole)
    faults.push(`${key} is ${formatWhole(whole)}. Stored as ${formatWhole(total)}.`);
  return total;
}

/** The totals that the row has, and what is wrong with the others. */
export function readTotals(
  row: Row<'player_accounts'>,
  killCounts: KillCounts | null,
): { totals: Partial<Totals>; faults: string[] } {
  const totals: Partial<Totals> = {};
  const faults: string[] = [];

  for (const column of ['data', 'destructions'] as const) {
    const text = row[column];
    if (text === undefined || (text === '' && column === 'destructions')) continue;
    const figures = readObject(text);
    if (!figures) faults.push(`${column} holds no JSON object. Its totals stay as they are here.`);
    for (const [name, key] of Object.entries(JSON_TOTALS[column])) {
      if (figures?.[name] !== undefined) totals[key] = readTotal(key, figures[name], faults);
    }
  }
  if (row.shipId) {
    const shipId = readTotal('shipType', row.shipId, faults);
    totals.shipType = shipId && Math.min(shipId, GOLIATH);
  }
  if (killCounts) {
    totals.pvpKills = killCounts.kills.get(row.userId) ?? 0;
    totals.enemyDeaths = killCounts.deaths.get(row.userId) ?? 0;
  }
  return { totals, faults };
}
