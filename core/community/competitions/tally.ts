import { SortedArray } from 'sorted-containers';

/** What one pilot has gained for an entrant: for themselves, a clan or a company. */
export interface Score {
  id: number;
  entrantId: string;
  gain: number;
  reachedAt: number;
  /** When the entrant was registered or founded, and its turn among those of the same moment. */
  since: number;
  turn: number;
}

/** An entrant's figures. It has a position only with a gain above zero. */
export interface Place<Position = number> {
  entrantId: string;
  position: Position;
  gain: number;
  pilotCount: number;
}

type Sum = Omit<Score, 'id'> & { pilotCount: number };

/** The higher gain comes first, then whoever reached it first, then the older entrant. */
function compare(one: Sum, other: Sum): number {
  return (
    other.gain - one.gain ||
    one.reachedAt - other.reachedAt ||
    one.since - other.since ||
    one.turn - other.turn
  );
}

function toPlace<Position>(sum: Sum, position: Position): Place<Position> {
  const { entrantId, gain, pilotCount } = sum;
  return { entrantId, position, gain: Math.min(gain, Number.MAX_SAFE_INTEGER), pilotCount };
}

/** Live standings, kept sorted in memory: SQL would have to count its way to a deep position. */
export class Tally {
  readonly #gains = new Map<Score['id'], number>();
  readonly #sums = new Map<string, Sum>();
  readonly #order = new SortedArray<Sum>([], { comparator: compare, loadFactor: 100 });

  /** Takes in scores that are new or have changed. */
  update(scores: readonly Score[]): void {
    const moved = new Set<Sum>();
    for (const score of scores) {
      const sum = this.#sumFor(score);
      // It is found by its figures, so it leaves the order before they change.
      if (sum.gain > 0 && !moved.has(sum)) this.#order.delete(sum);
      moved.add(sum);
      this.#add(sum, score);
    }
    for (const sum of moved) if (sum.gain > 0) this.#order.add(sum);
  }

  count(): number {
    return this.#order.length;
  }

  places({ skip, take }: { skip: number; take: number }): Place[] {
    return this.#order.slice(skip, skip + take).map((sum, index) => toPlace(sum, skip + index + 1));
  }

  placeOf(entrantId: string): Place<number | null> | undefined {
    const sum = this.#sums.get(entrantId);
    return sum && toPlace(sum, sum.gain > 0 ? this.#order.bisectLeft(sum) + 1 : null);
  }

  #sumFor({ entrantId, reachedAt, since, turn }: Score): Sum {
    let sum = this.#sums.get(entrantId);
    if (!sum) {
      sum = { entrantId, gain: 0, reachedAt, since, turn, pilotCount: 0 };
      this.#sums.set(entrantId, sum);
    }
    return sum;
  }

  #add(sum: Sum, { id, gain, reachedAt }: Score): void {
    const earlier = this.#gains.get(id) ?? 0;
    this.#gains.set(id, gain);
    sum.gain += gain - earlier;
    sum.pilotCount += Number(gain > 0) - Number(earlier > 0);
    sum.reachedAt = Math.max(sum.reachedAt, reachedAt);
  }
}
