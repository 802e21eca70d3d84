import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { writePile } from '../../../src/formats/piles.ts';
import { answerTo } from '../../../src/rules/arithmetic.ts';
import { dealFacts } from '../../../src/variants/maths/dealing.ts';
import { factsIn } from '../../../src/variants/maths/fact-sets.ts';
import { keyOfFact } from '../../../src/variants/maths/facts.ts';
import { knowledgeOf } from '../../../src/variants/maths/knowledge.ts';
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

const missing = (facts) =>
  knowledgeOf([{ answers: facts.map((fact) => ({ ...fact, right: false, time: 1 })) }]);

describe('dealing facts', () => {
  it('gives each player facts of the set, one zero at most, and none twice before all the others', () => {
    forAll(
      [anySet, fc.integer({ min: 1, max: 31 }), anyDealNumber, fc.nat(9)],
      ([name, fits], each, deal, missed) => {
        const set = readSet(name);
        const all = factsIn(set);
        for (const pile of dealFacts(
          { set, each },
          deal,
          [[], all.slice(0, missed), []].map(missing),
        )) {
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
          factsOn(dealFacts({ set, each: 11 }, deal, [wanted, []].map(missing))[0], set).map(
            keyOfFact,
          );
        expect(keys([misses[0], other])[5]).toBe('sum 7 8');
        for (const place of [1, 4, 6, 9])
          expect(misses.map(keyOfFact)).toContain(keys(misses)[place]);
        expect(keys([other])).toEqual(keys([]));
      },
      50,
    );
  });

  /** Deals game after game to one child, who misses whatever `misses` says. Returns each game's facts. */
  function season(name, games, misses = () => false) {
    const [set, answers] = [readSet(name), []];
    return Array.from({ length: games }, (_, game) => {
      const facts = factsOn(
        dealFacts({ set, each: 11 }, 77 + game, [knowledgeOf([{ answers }])])[0],
        set,
      );
      for (const fact of facts)
        answers.push({ ...fact, right: !misses(fact), time: answers.length });
      return facts.map(keyOfFact);
    });
  }

  it.each([
    ['times-2,3,4,5,6,7,8,9,10,11,12', 7],
    ['divide-2,3,4,5,6,7,8,9,10', 9],
    ['add-20', 12],
    ['times-7', 1],
  ])('has a child meet all of %s in %d games, within one of the fewest possible', (name, games) => {
    const all = factsIn(readSet(name));
    expect(new Set(season(name, games).flat()).size).toBe(all.length);
    expect(games - Math.max(Math.ceil(all.length / 11), all.filter(hasZero).length)).toBeLessThan(
      2,
    );
  });

  it('then goes on with those that have waited longest, after any misses', () => {
    const games = season('times-2,3,4,5,6,7,8,9,10,11,12', 9, ({ x, y }) => x * y === 56);
    const firstMiss = games.findIndex((keys) => keys.includes('product 7 8'));
    for (const keys of games.slice(firstMiss)) expect(keys).toContain('product 7 8');
    const sinceLast = games[8]
      .filter((key) => key !== 'product 7 8')
      .map((key) => 8 - games.slice(0, 8).findLastIndex((keys) => keys.includes(key)));
    expect(Math.min(...sinceLast)).toBeGreaterThan(5);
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
      dealFacts({ set: readSet(name), each: 5 }, deal, [[], []].map(missing)).map((pile) =>
        writePile(pile),
      ),
    ).toEqual(piles);
  });
});
