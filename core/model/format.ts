const wholeNumbers = new Intl.NumberFormat('en-US');

/** Rounded down and thousands-separated: 3,746,274,089. */
export function formatWhole(value: number): string {
  // Adding zero turns a negative zero into a plain one.
  return wholeNumbers.format(Math.floor(value) + 0);
}

/** "1 pilot", "2,500 pilots". */
export function formatCount(count: number, singular: string, plural = `${singular}s`): string {
  return `${formatWhole(count)} ${count === 1 ? singular : plural}`;
}
