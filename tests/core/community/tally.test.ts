import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Tally } from '#core/community/competitions/tally';

/** Enough entrants to split the sorted list, and few enough gains to tie. */
const ENTRANT_COUNT = 600;
const reportArbitrary = fc.array(
  fc.record({ id: fc.nat(2 * ENTRANT_COUNT), gain: fc.integer({ min: -3, max: 9 }) }),
  { maxLength: 400, size: 'max' },
);

test('after any changes of scores, the order is that of sorting the sums afresh', () => {
  fc.assert(
    fc.property(fc.array(reportArbitrary, { minLength: 1 }), (reports) => {
      const tally = new Tally();
      const gains = new Map<number, number>();
      const sums = Array.from({ length: ENTRANT_COUNT }, (_, turn) => ({ turn, gain: 0, at: 0 }));
      for (const [at, report] of reports.entries()) {
        const scores = report.map(({ id, gain }) => {
          const sum = sums[id % ENTRANT_COUNT]!;
          Object.assign(sum, { gain: sum.gain + gain - (gains.get(id) ?? 0), at });
          gains.set(id, gain);
          return { id, gain, entrantId: `${sum.turn}`, reachedAt: at, since: 0, turn: sum.turn };
        });
        tally.update(scores);
      }

      const expected = sums
        .filter(({ gain }) => gain > 0)
        .sort((one, other) => other.gain - one.gain || one.at - other.at)
        .map(({ turn, gain }, index) => ({ entrantId: `${turn}`, gain, position: index + 1 }));
      expect(tally.places({ skip: 0, take: ENTRANT_COUNT })).toMatchObject(expected);
      expect(expected.map(({ entrantId }) => tally.placeOf(entrantId))).toMatchObject(expected);
      expect(tally.places({ skip: tally.count() + 1, take: 20 })).toEqual([]);
    }),
    { numRuns: 20 },
  );
});
