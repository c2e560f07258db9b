export async function timeMs(work: () => unknown) {
  const startMs = performance.now();
  await work();
  return performance.now() - startMs;
}

export async function repeat<Value>(times: number, work: () => Promise<Value>) {
  const values: Value[] = [];
  while (values.length < times) values.push(await work());
  return values;
}

export function percentile(values: number[], share: number) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1]!;
}

export const median = (values: number[]) => percentile(values, 0.5);

export const show = (value: number) =>
  value.toLocaleString('en-US', { maximumSignificantDigits: 3 });

/** Prints one row of the table, and makes the run fail on a miss. */
export function report(work: string, measured: string, target: string, met: boolean) {
  process.stdout.write(`| ${work} | ${measured} | ${target} | ${met ? 'met' : 'MISSED'} |\n`);
  if (!met) process.exitCode = 1;
}

/** Prints a row that has no target. */
export function note(work: string, measured: string) {
  process.stdout.write(`| ${work} | ${measured} | None | |\n`);
}
