import { TOTAL_KEYS } from '#core/kernel/tables/totals';

const COLUMNS = [
  'username',
  'email',
  'externalId',
  'company',
  'registeredAt',
  ...TOTAL_KEYS,
] as const;

export type Column = (typeof COLUMNS)[number];

const BY_LETTERS = new Map<string, Column>([
  ...COLUMNS.map((column) => [column.toLowerCase(), column] as const),
  ['companyid', 'company'],
  ['emailaddress', 'email'],
  ['honour', 'honor'],
]);

/** The column that a heading names, whatever its case, spacing and punctuation. */
export function columnOf(heading: string): Column | undefined {
  return BY_LETTERS.get(
    heading
      .normalize('NFKC')
      // Through upper case, the Turkish ı becomes an i.
      .toUpperCase()
      .toLowerCase()
      .replaceAll(/[^\p{L}\p{N}]/gu, ''),
  );
}

/** What a spreadsheet calls the column at this index: A, B, and after Z, AA. */
export function columnLetter(index: number): string {
  const last = String.fromCodePoint(65 + (index % 26));
  return index < 26 ? last : columnLetter(Math.floor(index / 26) - 1) + last;
}
