import { formatWhole } from '#core/model/format';

const compactNumbers = new Intl.NumberFormat('en-US', {
  notation: 'compact',
  maximumSignificantDigits: 3,
});

/** "+1,200", "0", "-35". */
export function formatChange(value: number, format = formatWhole): string {
  return (value > 0 ? '+' : '') + format(value);
}

/** For where space is short: "3.75B". */
export function formatCompact(value: number): string {
  return compactNumbers.format(value);
}
