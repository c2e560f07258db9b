export type Random = (min: number, max: number) => number;

/** A linear congruential generator: the same seed always draws the same picture. */
export function seeded(seed: number): Random {
  let state = seed;
  return (min, max) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return min + (state / 2 ** 32) * (max - min);
  };
}
