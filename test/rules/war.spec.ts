import { describe, expect, it } from 'vitest';
import { cardsForWar } from '../../src/rules/war.ts';
import { rules } from '../support/cards.ts';

describe('the cards for a war', () => {
  it.each([
    [[4, 20], {}, [4, 4]],
    [[3, 20], {}, [3, 3]],
    [[9, 1], {}, [1, 1]],
    [[0, 9], {}, null],
    [[0, 0], {}, null],
    [[1, 9], { 'face-down': 0 }, [1, 1]],
    [[9, 9], { 'face-down': 4 }, [5, 5]],
    [[4, 9], { 'short-war': 'lose' }, [4, 4]],
    [[3, 9], { 'short-war': 'lose' }, null],
    [[2, 9], { 'short-war': 'last-card' }, [2, 4]],
    [[3, 0], { 'short-war': 'last-card' }, [3, 0]],
    [[0, 0], { 'short-war': 'last-card' }, null],
  ])('holding %j with %j are %j', (held, changes, expected) => {
    expect(cardsForWar(held, rules(changes))).toEqual(expected);
  });
});
