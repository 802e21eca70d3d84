import { describe, expect, it } from 'vitest';
import { startingPosition } from '../../src/rules/dealing.ts';
import { playTurn } from '../../src/rules/turn.ts';
import { DOUBLE_WAR, ranks, rules, setup, SHORT_WAR } from '../support/cards.ts';

const firstTurn = (deal, changes = {}) => playTurn(startingPosition(setup(deal)), rules(changes));

describe('a turn', () => {
  it.each([
    ['K 3 / 5 4', {}, '3 K 5 / 4', 0],
    ['5 3 / K 4', {}, '3 / 4 K 5', 0],
    ['7 2 3 4 K / 7 5 6 8 Q', {}, '7 2 3 4 K 7 5 6 8 Q /', 1],
    [DOUBLE_WAR, {}, '7 2 3 4 9 2 3 4 A 7 5 6 8 9 5 6 8 K /', 2],
    [SHORT_WAR, {}, '7 2 A 7 3 4 / 5 6 8', 1],
    ['7 3 / 7 2 K', {}, '7 3 7 2 / K', 1],
    ['7 / 7 2', {}, '/ 2 7 7', 1],
    ['7 / 7', {}, '/', 1],
    ['7 2 9 / 7 9 5', { 'face-down': 0 }, '9 / 5 7 9 7 2', 1],
    [SHORT_WAR, { 'short-war': 'lose' }, '/ 3 4 5 6 8 7 7 2 A', 1],
    ['7 2 / 7 3 4', { 'short-war': 'lose' }, '/ 3 4 7 7 2', 1],
    ['7 2 / 7 3', { 'short-war': 'lose' }, '2 / 3', 1],
    ['7 / 7 2 3 4 5 9', { 'short-war': 'last-card' }, '7 7 2 3 4 5 / 9', 1],
    ['7 / 7 2 7', { 'short-war': 'last-card' }, '/', 2],
    ['K 3 / 5 4', { pickup: 'loser-first' }, '3 5 K / 4', 0],
    ['5 3 / K 4', { pickup: 'seat-order' }, '3 / 4 5 K', 0],
  ])('from %s with %j leaves %s', (deal, changes, after, wars) => {
    const turn = firstTurn(deal, changes);
    expect(ranks(turn.after.piles)).toBe(after);
    expect(turn.wars).toBe(wars);
  });

  it('reports each round', () => {
    const { rounds, table, winner } = firstTurn(SHORT_WAR);
    expect(rounds.map(({ laid }) => ranks(laid))).toEqual(['7 / 7', '2 A / 3 4']);
    expect(rounds.map(({ winner }) => winner)).toEqual([null, 0]);
    expect(rounds[1].held).toEqual([0, 3]);
    expect([ranks(table), winner]).toEqual(['7 2 A / 7 3 4', 0]);
  });

  it('leaves the cards of a draw on the table', () => {
    const { table, winner } = firstTurn('7 2 / 7 2');
    expect([ranks(table), winner]).toEqual(['7 2 / 7 2', null]);
  });
});
