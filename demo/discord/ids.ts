const DISCORD_EPOCH_MS = 1_420_070_400_000n;

let lastId = 0n;

/** A snowflake greater than every earlier one, even if the clock steps back. */
export function newId(): string {
  const fromClock = (BigInt(Date.now()) - DISCORD_EPOCH_MS) << 22n;
  lastId = fromClock > lastId ? fromClock : lastId + 1n;
  return String(lastId);
}

export function compareIds(a: string, b: string): number {
  return a.length - b.length || Number(a > b) - Number(a < b);
}
