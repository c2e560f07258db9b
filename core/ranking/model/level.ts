const SECOND_LEVEL_EXPERIENCE = 10_000;

/** The experience at which a level starts: 10,000 for level 2, doubling from there. */
export function levelStart(level: number): number {
  return level <= 1 ? 0 : SECOND_LEVEL_EXPERIENCE * 2 ** (level - 2);
}

export function levelOf(experience: number): number {
  // Counting is exact at every threshold, where a logarithm can round the wrong way.
  let level = 1;
  for (let next = SECOND_LEVEL_EXPERIENCE; experience >= next; next *= 2) level += 1;
  return level;
}
