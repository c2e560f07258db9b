/** A map that forgets its oldest entry once it is full. */
export class BoundedMap<Key, Value> extends Map<Key, Value> {
  readonly #capacity: number;

  constructor(capacity: number) {
    super();
    this.#capacity = capacity;
  }

  override set(key: Key, value: Value): this {
    super.set(key, value);
    for (const oldest of this.keys()) {
      if (this.size <= this.#capacity) break;
      this.delete(oldest);
    }
    return this;
  }
}

/** Appends to a log, and returns the entry that fell off its start, if any. */
export function pushBounded<Entry>(
  log: Entry[],
  entry: Entry,
  capacity: number,
): Entry | undefined {
  return log.push(entry) > capacity ? log.shift() : undefined;
}
