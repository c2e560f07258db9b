import type * as z from 'zod';
import { usernameSchema } from '#core/kernel/model/account-fields';
import { after, DAY_MS } from '#core/kernel/model/time';
import { COMPANIES, NOMAD } from '#core/kernel/tables/companies';
import type { TotalKey } from '#core/kernel/tables/totals';
import { externalIdSchema } from '#core/progress/totals/model/progress';
import { totalsSchema } from '#core/progress/totals/model/totals';
import { FIRST_YEAR } from '../calendar';
import { CellFault } from './fault';

/** What database tools and people write for "nothing". */
const NO_VALUE = /^(?:|null|nan|\\N|#?n\/a|[-–—])$/i;
/** A formula's error in any language, such as #NAME?, #DIV/0! or #¡REF!, and a column that is too narrow. */
const SPREADSHEET_ERROR =
  /^(?:#[¡¿]?\p{Lu}[\p{Lu}/0]*[!?]|#(?:N\/[ABD]|NV|YOK|Н\/Д|#{3,})|Err:5\d\d)$/u;
/** The errors that are known by name. Any other, such as #ACE!, may be what a pilot is called. */
const KNOWN_ERROR =
  /^#(?:[¡¿]|(?:NAME|NOME?|NAZWA|AD|ИМЯ|REF|BEZUG|VALUE|WERT|NUM|ZAHL|NULL|DIV\/0)[!?])|[^!?]$/u;

/** What a program may have made of a name, but a pilot may also have chosen. */
const LOST_NAME =
  /^(?:none|undefined|true|false|wahr|falsch|\d[\d.,]*e\+\d+|\d+[-./]\d+[-./]\d+|\d\d?-[a-z]{3})$/i;
/** MySQL's zero date, and what other programs show for a time of zero. */
const NO_DATE = /^(?:0[0./-]*|0001-01-01|1970-01-01|00?\.0?1\.1900|1\/0\/1900)(?:[T ][0:.+]+Z?)?$/;
/** A number that a spreadsheet has grouped or shortened. */
const REFORMATTED = /^(?:\d{1,3}(?:[,.'’\s]\d{3})+(?:[.,]0+)?|\d(?:[.,]\d+)?e\+\d+)$/i;

const COMPANY_IDS = new Map<string, number>([
  ...['0', 'none', 'nomad', 'unknown'].map((name) => [name, NOMAD] as const),
  ...COMPANIES.flatMap(({ id, name, fullName }) =>
    [String(id), name, fullName].map((text) => [text.toLowerCase(), id] as const),
  ),
]);

const username = usernameSchema();

function check<Value>(schema: z.ZodType<Value>, input: unknown): Value {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  throw new CellFault(`breaks a rule (${result.error.issues[0]?.message})`);
}

export const hasValue = (cell: string): boolean => !NO_VALUE.test(cell);

export const isNoDate = (cell: string): boolean => NO_DATE.test(cell);

export const mayBeNoName = (name: string): boolean =>
  !hasValue(name) || LOST_NAME.test(name) || SPREADSHEET_ERROR.test(name);

function checkNoError(cell: string): void {
  if (SPREADSHEET_ERROR.test(cell)) throw new CellFault("is a spreadsheet's error, not a value");
}

/**
 * A name that breaks a rule is mended when its pilot is added. It is refused only if it is no name
 * at all, such as a remark that `isAlone` in its row, without the cells of the other columns.
 */
export function readName(cell: string, { isAlone }: { isAlone: boolean }): string {
  if (KNOWN_ERROR.test(cell)) checkNoError(cell);
  const { data } = username.safeParse(cell);
  if (cell === 'NULL' || !(data ?? hasValue(cell))) throw new CellFault('is no name');
  if (!data && isAlone) throw new CellFault('is no name, and the row has no other cells');
  if (cell.includes('\n')) throw new CellFault('has a line break. Look for a stray quote');
  return data ?? cell.normalize('NFC');
}

/** The id of a pilot who has none. */
export const nameAsId = (name: string): string => check(externalIdSchema, name);

export const checkTotal = (key: TotalKey, total: number): number =>
  check(totalsSchema.shape[key], total);

export function readExternalId(cell: string): string {
  checkNoError(cell);
  // A column of numbers that has a gap comes out of many tools with decimals.
  if (/^\d+[.,]00?$/.test(cell)) return cell.replace(/[.,]0+/, '');
  if (!REFORMATTED.test(cell)) return check(externalIdSchema, cell);
  throw new CellFault(
    "looks reformatted, and would not match the game's id. Format the column as text",
  );
}

export function readCompany(cell: string): number {
  const companyId = COMPANY_IDS.get(cell.toLowerCase().replace(/[.,]0+$/, ''));
  if (companyId === undefined) throw new CellFault('is no company. Write MMO, EIC, VRU, 1, 2 or 3');
  return companyId;
}

/** A day's grace covers every zone that is ahead of UTC. */
export function checkRegistration(time: Date, now: Date): Date {
  if (time > after(now, DAY_MS)) throw new CellFault('is in the future');
  if (time.getUTCFullYear() < FIRST_YEAR) throw new CellFault(`is before the year ${FIRST_YEAR}`);
  return time < now ? time : now;
}
