import { LRUCache } from 'lru-cache';
import type { Clock } from './clock';
import { HOUR_MS, MINUTE_MS, SECOND_MS } from './model/time';
import { rateLimited } from './refusal';
import type { Settings } from './settings';

const MAX_KEYS = 50_000;
/** Each of these can hold hundreds of times. */
const MAX_CALLERS = 5000;

/** Counts recent attempts by key, in memory. */
class Throttle {
  /** Oldest first. */
  readonly #timesMs: LRUCache<string, number[]>;

  constructor(
    private readonly clock: Clock,
    private readonly max: number,
    private readonly windowMs: number,
    maxKeys = MAX_KEYS,
  ) {
    // With `max`, the cache would take the memory for all its keys at the start.
    this.#timesMs = new LRUCache({ maxSize: maxKeys, sizeCalculation: () => 1 });
  }

  count(key: string): number {
    return this.#recent(key).length;
  }

  /** Refuses while the key has used up its attempts. */
  check(key: string): void {
    const oldestMs = this.#recent(key).at(-this.max);
    if (oldestMs === undefined) return;
    throw rateLimited(
      Math.ceil((oldestMs + this.windowMs - this.clock.now().getTime()) / SECOND_MS),
    );
  }

  record(key: string): void {
    const timesMs = this.#recent(key);
    if (timesMs.push(this.clock.now().getTime()) > this.max) timesMs.shift();
    this.#timesMs.set(key, timesMs);
  }

  /** Counts an attempt, unless it has to be refused. */
  spend(key: string): void {
    this.check(key);
    this.record(key);
  }

  /** Counts an attempt, if the key has one left. */
  allows(key: string): boolean {
    if (this.count(key) >= this.max) return false;
    this.record(key);
    return true;
  }

  forgetLast(key: string): void {
    this.#recent(key).pop();
  }

  forget(key: string): void {
    this.#timesMs.delete(key);
  }

  #recent(key: string): number[] {
    const sinceMs = this.clock.now().getTime() - this.windowMs;
    const timesMs = this.#timesMs.get(key) ?? [];
    while ((timesMs[0] ?? Infinity) <= sinceMs) timesMs.shift();
    return timesMs;
  }
}

const LIMITS = {
  gameCalls: [12_000, MINUTE_MS],
  loginsByAddress: [10, 10 * MINUTE_MS],
  loginsByName: [10, 10 * MINUTE_MS],
  codesByUser: [10, HOUR_MS],
  codesByFactor: [10, HOUR_MS],
  factorChangesByUser: [10, HOUR_MS],
  supportByUser: [20, HOUR_MS],
  promoCodesByUser: [10, HOUR_MS],
  promoCodesByAddress: [50, HOUR_MS],
  formsByAddress: [10, HOUR_MS],
  refusedFormsByAddress: [100, HOUR_MS],
  cardsByAddress: [30, MINUTE_MS],
  linksByEmail: [1, 5 * MINUTE_MS],
  changesByEmail: [1, 5 * MINUTE_MS],
  /** Entries that are all alike, so that a flood of refused calls does not fill the disk. */
  logEntries: [10, MINUTE_MS],
} as const;

export type Throttles = Record<keyof typeof LIMITS | 'callsByCaller', Throttle>;

export function createThrottles(clock: Clock, { rateLimitPerMinute }: Settings): Throttles {
  const throttles = Object.entries(LIMITS).map(([name, [max, windowMs]]) => [
    name,
    new Throttle(clock, max, windowMs),
  ]);
  const callsByCaller = new Throttle(clock, rateLimitPerMinute, MINUTE_MS, MAX_CALLERS);
  return { ...Object.fromEntries(throttles), callsByCaller } as Throttles;
}
