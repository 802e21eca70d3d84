import { describe, expect, it } from 'vitest';
import { visibleState } from '../../../src/variants/tactics/visible.ts';
import { ranks } from '../../support/cards.ts';
import { tactics } from '../../support/tactics.ts';

describe("the computer's sight", () => {
  it('has the open cards, with a pick on top, and the rest only in order of rank', () => {
    const { position, unseen, faceDown } = visibleState(
      tactics('5 K 2 9 A / 3 5 7 4 J 8', [[2]]),
      0,
      1,
    );
    expect(ranks(position.holdings.map(({ hand }) => hand))).toBe('2 5 K / 3 5 7');
    expect([ranks([unseen]), faceDown]).toEqual(['A J 9 8 4', [2, 3]]);
  });

  it('does not know which cards were left out of the deal', () => {
    const { unseen, faceDown } = visibleState(tactics(1, [], { players: 4, jokers: 2 }), 0, 0);
    expect([unseen.length, faceDown]).toEqual([54 - 12, [10, 10, 10, 10]]);
  });

  it('remembers the cards that have been won', () => {
    expect(ranks([visibleState(tactics('5 K 2 9 A / 3 5 7 4 J', [[0, 0]]), 1, 0).unseen])).toBe(
      'A J',
    );
  });

  it('holds no pick that was taken back', () => {
    expect(visibleState(tactics(1, [[2, 1]]), 0, 1)).toEqual(visibleState(tactics(1, [[2]]), 0, 1));
  });
});
