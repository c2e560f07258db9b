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

function countAhead(order: readonly Sum[], sum: Sum): number {
  let [low, high] = [0, order.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (compare(order[middle] ?? sum, sum) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

function without(order: Sum[], indexes: Set<number>): Sum[] {
  const gaps = [-1, ...indexes].sort((one, other) => one - other);
  return ([] as Sum[]).concat(...gaps.map((gap, index) => order.slice(gap + 1, gaps[index + 1])));
}

/** Searches for the places of the few, where a sort would compare each of the many. */
function merge(many: Sum[], few: Sum[]): Sum[] {
  const stretches: Sum[][] = [];
  let taken = 0;
  for (const sum of few) {
    const ahead = countAhead(many, sum);
    stretches.push(many.slice(taken, ahead), [sum]);
    taken = ahead;
  }
  return ([] as Sum[]).concat(...stretches, many.slice(taken));
}

function toPlace<Position>(sum: Sum, position: Position): Place<Position> {
  const { entrantId, gain, pilotCount } = sum;
  return { entrantId, position, gain: Math.min(gain, Number.MAX_SAFE_INTEGER), pilotCount };
}

/** Live standings, kept sorted in memory: SQL would have to count its way to a deep position. */
export class Tally {
  readonly #gains = new Map<Score['id'], number>();
  readonly #sums = new Map<string, Sum>();
  #order: Sum[] = [];

  /** Takes in scores that are new or have changed. */
  update(scores: readonly Score[]): void {
    if (scores.length === 0) return;
    const vacated = new Set<number>();
    for (const { entrantId } of scores) {
      const sum = this.#sums.get(entrantId);
      if (sum && sum.gain > 0) vacated.add(countAhead(this.#order, sum));
    }
    const unmoved = without(this.#order, vacated);
    const moved = [...new Set(scores.map((score) => this.#add(score)))];
    this.#order = merge(unmoved, moved.filter(({ gain }) => gain > 0).sort(compare));
  }

  count(): number {
    return this.#order.length;
  }

  places({ skip, take }: { skip: number; take: number }): Place[] {
    return this.#order.slice(skip, skip + take).map((sum, index) => toPlace(sum, skip + index + 1));
  }

  placeOf(entrantId: string): Place<number | null> | undefined {
    const sum = this.#sums.get(entrantId);
    return sum && toPlace(sum, sum.gain > 0 ? countAhead(this.#order, sum) + 1 : null);
  }

  #add({ id, entrantId, gain, reachedAt, since, turn }: Score): Sum {
    let sum = this.#sums.get(entrantId);
    if (!sum) {
      sum = { entrantId, gain: 0, reachedAt, since, turn, pilotCount: 0 };
      this.#sums.set(entrantId, sum);
    }
    const earlier = this.#gains.get(id) ?? 0;
    this.#gains.set(id, gain);
    sum.gain += gain - earlier;
    sum.pilotCount += Number(gain > 0) - Number(earlier > 0);
    sum.reachedAt = Math.max(sum.reachedAt, reachedAt);
    return sum;
  }
}
