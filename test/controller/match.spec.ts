import { describe, expect, it } from 'vitest';
import { endingOf, rematch } from '../../src/controller/match.ts';
import { rules } from '../support/cards.ts';
import { BOTH, match } from '../support/match.ts';

describe('a match', () => {
  it('draws a deal number only when it has neither a number nor piles', () => {
    expect(match(7).game.setup.dealNumber).toBe(7);
    expect(match(7, [], {}, { dealNumber: null }).game.setup.dealNumber).toBeGreaterThan(100);
    expect(match('K / 5', [], {}, { dealNumber: null }).game.setup.dealNumber).toBe(1);
  });

  it('names nameless players', () => {
    expect(match(7, [], {}, { names: ['', 'Bo'] }).names).toEqual(['Player 1', 'Bo']);
  });

  it('ends only when its last turn is played', () => {
    expect(endingOf(match('K / 5'))).toBeNull();
    expect(endingOf(match('K / 5', [BOTH])).result).toBe('p1');
  });

  it('has a rematch with the same players and rules, and new cards', () => {
    expect(rematch(match('K / 5', [], { wins: 'low' }))).toMatchObject({
      names: ['Ada', 'Grace'],
      rules: rules({ wins: 'low' }),
      dealNumber: null,
      piles: null,
    });
  });
});
