import { describe, expect, it } from 'vitest';
import { comparison } from '../../src/messages/narration.ts';
import { equationOf } from '../../src/messages/sums.ts';
import { game, piles, rules } from '../support/cards.ts';

describe('two cards', () => {
  it.each([
    ['sum', '7 6', '7 + 6 = 13'],
    ['difference', '2 9', '9 − 2 = 7'],
    ['product', 'A T', '1 × 10 = 10'],
    ['digits', 'A 7', '1 ten 7 ones = 17'],
    ['digits', '3 *', '30 + 14 = 44'],
    ['digits', 'K 2', '130 + 2 = 132'],
    ['fraction', '4 3', '3/4'],
  ])('read by %s as arithmetic', (score, cards, expected) => {
    expect(equationOf(piles(cards)[0], rules({ score }))).toBe(expected);
  });

  it.each([
    [{ score: 'sum' }, '9 > 6 = 6'],
    [{ score: 'sum', wins: 'low' }, '6 = 6 < 9'],
    [{ score: 'fraction' }, '2/4 = 3/6 > 1/5'],
  ])('are compared under %j', (changes, expected) => {
    const played = game('2 4 / 3 6 / A 5', changes);
    expect(comparison(played.turn(1).rounds[0], played.rules)).toBe(expected);
  });
});
