import { describe, expect, it } from 'vitest';
import { scoreOf, strength, strongestFirst } from '../../src/rules/scoring.ts';
import { piles, ranks, rules } from '../support/cards.ts';

describe('the scores', () => {
  it.each([
    ['K / 9 / A / *', {}, [13, 9, 14, 15]],
    ['A / 2', { aces: 'low' }, [1, 2]],
    ['A / K / 2', { aces: 'lose-to-two' }, [1, 13, 2]],
    ['A / 3', { aces: 'lose-to-two' }, [14, 3]],
    ['A / 6', { aces: 'lose-to-lowest', deck: '6-A' }, [1, 6]],
    ['A / 2', { aces: 'lose-to-lowest', deck: '6-A' }, [14, 2]],
    ['A / 2', { aces: 'lose-to-lowest', deck: 'A-9' }, [1, 2]],
    ['A K / * J', { score: 'sum' }, [14, 25]],
    ['3 8 / 8 3', { score: 'difference' }, [5, 5]],
    ['3 8 / A Q', { score: 'product' }, [24, 12]],
    ['3 8 / 8 3', { score: 'digits' }, [38, 83]],
    ['9 3 / 4 Q', { score: 'fraction' }, [1 / 3, 1 / 3]],
  ])('of %s with %j are %j', (cards, changes, scores) => {
    const showing = piles(cards);
    expect(showing.map((up) => scoreOf(up, showing.flat(), rules(changes)))).toEqual(scores);
  });

  it('are better when higher, but in Peace', () => {
    expect(strength(9, rules())).toBeGreaterThan(strength(8, rules()));
    expect(strength(9, rules({ wins: 'low' }))).toBeLessThan(strength(8, rules({ wins: 'low' })));
  });
});

it.each([
  [{}, 'A 9 2'],
  [{ aces: 'low' }, '9 2 A'],
  [{ score: 'digits' }, '9 2 A'],
])('the strongest cards under %j are %s', (changes, order) => {
  expect(ranks([strongestFirst(piles('2 A 9')[0], rules(changes))])).toBe(order);
});
