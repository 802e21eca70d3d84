import { describe, expect, it } from 'vitest';
import { endingDetector, winnerOf } from '../../src/rules/ending.ts';
import { piles, rules } from '../support/cards.ts';

const position = (text) => ({ holdings: piles(text).map((hand) => ({ hand, won: [] })) });

function judge(after, turnNumber, changes = {}, taker = 0) {
  const turn = { taker, after: position(after) };
  return endingDetector(position('A 2 / 3'), rules(changes))(turn, turnNumber);
}

describe('the end', () => {
  it('has not come while both players hold cards', () => expect(judge('2 / 3 A', 1)).toBeNull());

  it('is a win for whoever holds every card, even at the turn limit', () => {
    expect(judge('/ A 2 3', 5, { 'turn-limit': 5 })).toEqual({
      reason: 'played-out',
      result: 1,
    });
  });

  it('is a draw when a war has no winner', () => {
    expect(judge('2 / 3', 1, {}, null)).toEqual({ reason: 'table-left', result: 'draw' });
  });

  it('goes to the most cards when the table is left, unless short wars are draws', () => {
    expect(judge('2 / 3 / 4 5', 1, {}, null)).toEqual({ reason: 'table-left', result: 2 });
    expect(judge('2 / 3 4', 1, { 'short-war': 'draw' }, null).result).toBe('draw');
  });

  it('comes when only one player can lay two cards', () => {
    expect(judge('2 / 3 4 5', 1, { score: 'sum' })).toEqual({ reason: 'played-out', result: 1 });
  });

  it('goes to the larger pile at the turn limit', () => {
    expect(judge('A 2 / 3', 4, { 'turn-limit': 5 })).toBeNull();
    expect(judge('A 2 / 3', 5, { 'turn-limit': 5 })).toEqual({
      reason: 'turn-limit',
      result: 0,
    });
    expect(judge('A / 3', 100_000, { 'turn-limit': 100_000 }).result).toBe('draw');
  });

  it('is endless once the piles repeat, but only when the same cards are in the same piles', () => {
    expect(judge('A 2 / 3', 4)).toEqual({ reason: 'repeat', result: 'endless', sameAsTurn: 0 });
    expect(judge('A / 2 3', 4)).toBeNull();
    expect(judge('A 2 / 3', 4, { pickup: 'shuffled' })).toBeNull();
  });

  it('is endless after 100,000 turns', () => {
    expect(judge('2 / 3 A', 99_999)).toBeNull();
    expect(judge('2 / 3 A', 100_000)).toEqual({ reason: 'too-long', result: 'endless' });
  });

  it('has a winner only when somebody wins', () => {
    const results = [0, 1, 'draw', 'endless'];
    expect(results.map((result) => winnerOf({ result }))).toEqual([0, 1, null, null]);
  });
});
