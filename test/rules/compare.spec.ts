import { describe, expect, it } from 'vitest';
import { compare } from '../../src/rules/compare.ts';
import { piles, rules } from '../support/cards.ts';

describe('comparing two cards', () => {
  it.each([
    ['K / 9', {}, 0],
    ['K / A', {}, 1],
    ['7 / 7', {}, null],
    ['A / 2', { aces: 'low' }, 1],
    ['A / A', { aces: 'low' }, null],
    ['A / 2', { aces: 'lose-to-two' }, 1],
    ['A / 3', { aces: 'lose-to-two' }, 0],
    ['2 / 3', { aces: 'lose-to-two' }, 1],
    ['K / 9', { wins: 'low' }, 1],
    ['7 / 7', { wins: 'low' }, null],
    ['A / 2', { wins: 'low', aces: 'lose-to-two' }, 0],
  ])('%s with %j goes to seat %s', (cards, changes, winner) => {
    const [[first], [second]] = piles(cards);
    expect(compare([first.rank, second.rank], rules(changes))).toBe(winner);
  });
});
