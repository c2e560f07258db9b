import type { TotalKey } from '#core/kernel/tables/totals';
import type { SourcePilot } from '../source';
import type { SheetRow } from './sheet';

/** What spreadsheets and people call a sum or an average, in the languages of the game's players. */
const LABELS = `
  total totals subtotal subtotals sum sums average averages avg
  summe gesamt gesamtsumme gesamtergebnis insgesamt zwischensumme ergebnis mittelwert durchschnitt
  totaux somme moyenne totale totali somma totales totais suma soma promedio média
  totaal eindtotaal gemiddelde summa totalt medel yhteensä keskiarvo
  razem łącznie ogółem średnia celkem součet průměr spolu súčet összesen összeg végösszeg átlag
  toplam ortalama ukupno σύνολο άθροισμα
  итого итог всего сумма среднее разом всього общо
  المجموع الإجمالي 合计 合計 总计 總計 総計 平均 합계 총합계 평균 jumlah`;

/** These make good pilot names too, so they count only below one of the labels above. */
const LESSER_LABELS = `
  max maximum min minimum mean median count media anzahl mediana máximo mínimo maks liczba adet`;

const wordsOf = (text: string): string[] => text.normalize('NFC').toUpperCase().trim().split(/\s+/);

/** Whether a row has one of the labels for a name, alone or as in `Grand Total:`, and no email. */
function labelTester(labels: string): (row: SheetRow) => boolean {
  const known = new Set(wordsOf(labels));
  return ({ cells: { username = '', email } }) =>
    !email?.includes('@') && wordsOf(username.replace(/:$/, '')).some((word) => known.has(word));
}

export const hasSummaryLabel = labelTester(LABELS);
const hasAnyLabel = labelTester(LABELS + LESSER_LABELS);

/** The rows of sums and averages that close the sheet. */
export function closingSummaryRows(rows: SheetRow[]): Set<SheetRow> {
  const closing = rows.slice(rows.findLastIndex((row) => !hasAnyLabel(row)) + 1);
  const first = closing.findIndex(hasSummaryLabel);
  return new Set(first < 0 ? [] : closing.slice(first));
}

/** Whether the last pilot's totals add up all the others', which shows a sum under any label. */
export function endsInSums(pilots: SourcePilot[], keys: TotalKey[]): boolean {
  const [last, others] = [pilots.at(-1), pilots.slice(0, -1)];
  const filled = keys.filter((key) => last?.totals[key]);
  return (
    others.length > 1 &&
    filled.length > 0 &&
    filled.every(
      (key) =>
        others.reduce((sum, { totals }) => sum + (totals[key] ?? 0), 0) === last?.totals[key],
    )
  );
}
