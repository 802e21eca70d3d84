import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { writePile } from '../../../src/formats/piles.ts';
import { answerTo } from '../../../src/rules/arithmetic.ts';
import { dealFacts } from '../../../src/variants/maths/dealing.ts';
import { factsIn } from '../../../src/variants/maths/fact-sets.ts';
import { keyOfFact } from '../../../src/variants/maths/facts.ts';
import { readSet } from '../../../src/variants/maths/set-names.ts';
import { anyDealNumber, forAll } from '../../support/arbitraries.ts';
import { anySet } from '../../support/fact-sets.ts';

function factsOn(pile, { operation }) {
  const numbers = pile.map(({ number }) => number);
  if (operation === 'compare') return numbers.map((x) => ({ operation, x, y: 0 }));
  return numbers.flatMap((x, place) => (place % 2 ? [] : { operation, x, y: numbers[place + 1] }));
}

const hasZero = (fact) =>
  fact.operation !== 'compare' && [fact.x, fact.y, answerTo(fact)].includes(0);

describe('dealing facts', () => {
  it('gives each player facts of the set, one zero at most, and none twice before all the others', () => {
    forAll(
      [anySet, fc.integer({ min: 1, max: 31 }), anyDealNumber, fc.nat(9)],
      ([name, fits], each, deal, missed) => {
        const set = readSet(name);
        const all = factsIn(set);
        for (const pile of dealFacts({ set, each }, deal, [[], all.slice(0, missed), []])) {
          const facts = factsOn(pile, set);
          expect([facts.length, facts.every(({ x, y }) => fits(x, y))]).toEqual([each, true]);
          expect(facts.filter(hasZero).length).toBeLessThan(2);
          const keys = facts.filter((fact) => !hasZero(fact)).map(keyOfFact);
          const round = all.filter((fact) => !hasZero(fact)).length;
          for (let from = 0; from < keys.length; from += round) {
            const part = keys.slice(from, from + round);
            expect(new Set(part).size).toBe(part.length);
          }
        }
      },
    );
  });

  it('brings back up to four misses of this set, spread through the game', () => {
    const set = readSet('add-20');
    const misses = [
      [7, 8],
      [9, 6],
      [8, 5],
      [9, 9],
      [7, 6],
    ].map(([x, y]) => ({ operation: 'sum', x, y }));
    const other = { operation: 'product', x: 7, y: 8 };
    forAll(
      [anyDealNumber],
      (deal) => {
        const keys = (wanted) =>
          factsOn(dealFacts({ set, each: 11 }, deal, [wanted, []])[0], set).map(keyOfFact);
        expect(keys([misses[0], other])[5]).toBe('sum 7 8');
        for (const place of [1, 4, 6, 9])
          expect(misses.map(keyOfFact)).toContain(keys(misses)[place]);
        expect(keys([other])).toEqual(keys([]));
      },
      50,
    );
  });

  it.each([
    ['add-10', 1, ['3 2 4 1 0 0 7 3 4 2', '3 3 6 1 4 6 5 4 5 5']],
    ['subtract-10', 2, ['4 4 10 8 4 3 10 6 5 3', '6 0 8 6 9 1 10 5 5 3']],
    ['times-7', 12345, ['6 7 3 7 4 7 7 2 7 9', '7 4 7 8 7 1 7 9 7 5']],
    ['divide-2,5', 3, ['50 5 4 2 10 5 35 5 5 5', '18 2 4 2 10 5 30 5 6 2']],
    ['compare-100', 4, ['63 98 76 15 93', '91 63 16 83 80']],
    ['subtract-integers', 5, ['-3 3 -1 -7 7 6 2 3 -1 4', '-6 -3 -7 -3 7 -10 -2 -9 -6 6']],
  ])('deals %s, deal %d, as documented', (name, deal, piles) => {
    expect(
      dealFacts({ set: readSet(name), each: 5 }, deal, [[], []]).map((pile) => writePile(pile)),
    ).toEqual(piles);
  });
});
