import { emailSchema } from '#core/kernel/model/account-fields';
import { NOMAD } from '#core/kernel/tables/companies';
import { TOTAL_KEYS } from '#core/kernel/tables/totals';
import type { Totals } from '#core/progress/totals/model/totals';
import { repairUtf8 } from '../emulator/repair-utf8';
import { quote } from '../quote';
import type { SourcePilot } from '../source';
import {
  checkRegistration,
  checkTotal,
  hasValue,
  isNoDate,
  mayBeNoName,
  nameAsId,
  readCompany,
  readExternalId,
  readName,
} from './cells';
import type { Column } from './columns';
import { dateReader, type DateOrder } from './dates';
import { CellFault } from './fault';
import { headerFaults, placeOf, widthChecker } from './layout';
import { numberReader } from './numbers';
import type { Sheet, SheetRow } from './sheet';
import { closingSummaryRows, endsInSums, hasSummaryLabel } from './summary-rows';

/** Reading stops after the row that passes it. */
export const MAX_FAULTS = 100;

/** Makes each key's first row its only one. */
function duplicateChecker(): (key: string, row: SheetRow) => void {
  const firstRows = new Map<string, number>();
  return (key, { number }) => {
    if (firstRows.has(key))
      throw new CellFault(`names the same pilot as row ${firstRows.get(key)}`);
    firstRows.set(key, number);
  };
}

/** The name and email address as they are imported, and what the operator should know about them. */
function mendAccount(
  row: SheetRow,
  written: string,
): Pick<SourcePilot, 'name' | 'email' | 'remarks'> {
  const remarks: string[] = [];
  const name = repairUtf8(written);
  if (name !== written)
    remarks.push(`${quote(written)} is UTF-8 that was stored as latin1. Repaired.`);
  if (hasSummaryLabel(row) || mayBeNoName(name))
    remarks.push(`row ${row.number} may hold a sum or a lost name. Check that it is a pilot.`);

  const { email: cell = '' } = row.cells;
  const email = hasValue(cell) ? emailSchema.safeParse(cell).data : null;
  if (email === undefined)
    remarks.push(`the email address ${quote(cell)} is invalid. Imported without one.`);
  return { name, email: email ?? null, remarks };
}

/** The sheet's pilots, which are of use only if there are no faults. */
export function readPilots(
  sheet: Sheet,
  now: Date,
  dateOrder?: DateOrder,
): { pilots: SourcePilot[]; faults: string[] } {
  const { columns, rows, delimiter } = sheet;
  const cellsOf = (column: Column): string[] => rows.map(({ cells }) => cells[column] ?? '');
  const totalKeys = TOTAL_KEYS.filter((key) => columns.includes(key));

  const readNumber = numberReader(totalKeys.flatMap(cellsOf), delimiter);
  const readDate = dateReader(cellsOf('registeredAt'), dateOrder);
  const widthFault = widthChecker(sheet);
  const summaryRows = closingSummaryRows(totalKeys.length > 0 ? rows : []);
  const [claimName, claimId] = [duplicateChecker(), duplicateChecker()];
  const faults = headerFaults(sheet);

  function readPilot(row: SheetRow): SourcePilot {
    function read<Value>(column: Column, reader: (cell: string) => Value): Value | undefined {
      const cell = row.cells[column] ?? '';
      try {
        return column === 'username' || hasValue(cell) ? reader(cell) : undefined;
      } catch (error) {
        if (!(error instanceof CellFault)) throw error;
        faults.push(
          `${placeOf(sheet, row, columns.indexOf(column))}: ${quote(cell)} ${error.message}.`,
        );
        return undefined;
      }
    }

    const written =
      read('username', (cell) => {
        if (summaryRows.has(row)) {
          throw new CellFault(
            'looks like a row of sums. Delete it or, if it is a pilot, move it up',
          );
        }
        const name = readName(cell, { isAlone: row.width === 1 && columns.length > 1 });
        // Names that only look alike may be two pilots of the game, and are numbered instead.
        claimName(name.toLowerCase(), row);
        if (!hasValue(row.cells.externalId ?? '')) claimId(nameAsId(name), row);
        return name;
      }) ?? '';
    const externalId = read('externalId', (cell) => {
      const id = readExternalId(cell);
      claimId(id, row);
      return id;
    });
    const totals: Partial<Totals> = {};
    for (const key of totalKeys)
      totals[key] = read(key, (cell) => checkTotal(key, readNumber(cell)));

    return {
      externalId: externalId ?? written,
      ...mendAccount(row, written),
      companyId: read('company', readCompany) ?? NOMAD,
      registeredAt:
        read('registeredAt', (cell) =>
          isNoDate(cell) ? null : checkRegistration(readDate(cell), now),
        ) ?? null,
      totals,
    };
  }

  const pilots: SourcePilot[] = [];
  for (const row of rows) {
    const fault = widthFault(row);
    if (fault) faults.push(fault);
    else pilots.push(readPilot(row));
    if (faults.length > MAX_FAULTS) break;
  }
  if (endsInSums(pilots, totalKeys))
    pilots
      .at(-1)
      ?.remarks.push('its totals are the sums of all rows above. Check that it is a pilot.');
  return { pilots, faults };
}
