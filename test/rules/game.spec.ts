import { describe, expect, it } from 'vitest';
import { Game } from '../../src/rules/game.ts';
import { anySetup, EVERY_RULE_SET, forAll } from '../support/arbitraries.ts';
import { game, ranks, SHORT_WAR } from '../support/cards.ts';

const names = (...piles) => piles.flat(2).map(({ rank, suit }) => rank + suit);

function story(played) {
  const { turns, ending } = played.finish();
  return { ...played.totalsAfter(turns), ending, piles: played.pilesAfter(turns) };
}

describe('a game', () => {
  it('knows its ending only at its last turn', () => {
    const played = game('K 3 / 5 4');
    expect(played.finish()).toEqual({ turns: 4, ending: { reason: 'played-out', result: 'p1' } });
    expect([0, 3, 4].map((turns) => played.endingAfter(turns)?.result)).toEqual([
      undefined,
      undefined,
      'p1',
    ]);
    expect(ranks(played.pilesAfter(0))).toBe('K 3 / 5 4');
    expect(ranks(played.pilesAfter(1))).toBe('3 K 5 / 4');
    expect(played.turn(5)).toBeUndefined();
  });

  it('counts turns, wars and the biggest haul', () => {
    expect(game(SHORT_WAR).totalsAfter(6)).toEqual({ turns: 6, wars: 1, biggestHaul: 6 });
    expect(game('7 / 7').totalsAfter(1)).toEqual({ turns: 1, wars: 1, biggestHaul: 0 });
  });

  it('stops at the first repeat', () => {
    expect(game('A 2 / 3 K', { pickup: 'seat-order' }).finish()).toEqual({
      turns: 4,
      ending: { reason: 'repeat', result: 'endless', sameAsTurn: 0 },
    });
  });

  it.each([
    [1, 'winner-first', 431, 33, 'p2'],
    [1, 'shuffled', 536, 31, 'p2'],
    [12345, 'winner-first', 30, 6, 'p1'],
    [12345, 'shuffled', 34, 5, 'p1'],
    [4294967295, 'winner-first', 119, 14, 'p2'],
    [4294967295, 'shuffled', 188, 15, 'p2'],
  ])('of deal %i with pickup=%s never changes', (deal, pickup, turns, wars, result) => {
    expect(story(game(deal, { pickup }))).toMatchObject({ turns, wars, ending: { result } });
  });
});

describe('in any game', () => {
  function expectCardsKept(played, turns) {
    const dealt = names(played.pilesAfter(0)).sort().join();
    const wrong = played.turns(turns).filter(({ winner, table, after }) => {
      const cards = names(after.piles, winner === null ? table : []);
      return cards.sort().join() !== dealt;
    });
    expect(wrong).toEqual([]);
  }

  it('no card is lost or doubled, under every combination of rules', () => {
    expect(EVERY_RULE_SET).toHaveLength(2160);
    EVERY_RULE_SET.forEach((rules, index) => expectCardsKept(game(index + 1, rules), 40));
  });

  it('no card is lost or doubled, right to the end', () => {
    forAll([anySetup], (setup) => expectCardsKept(new Game(setup), 2000));
  });

  it('suits never matter', () => {
    forAll([anySetup], (setup) => {
      const piles = new Game(setup).pilesAfter(0);
      const spades = piles.map((pile) => pile.map(({ rank }) => ({ rank, suit: 'S' })));
      const [one, other] = [piles, spades].map((piles) => story(new Game({ ...setup, piles })));
      expect({ ...other, piles: ranks(other.piles) }).toEqual({ ...one, piles: ranks(one.piles) });
    });
  });

  it.each(['winner-first', 'loser-first'])('swapping seats mirrors a %s game', (pickup) => {
    const MIRROR = { p1: 'p2', p2: 'p1', draw: 'draw', endless: 'endless' };
    forAll([anySetup], (any) => {
      const setup = { ...any, rules: { ...any.rules, pickup } };
      const original = new Game(setup);
      const swapped = new Game({ ...setup, piles: original.pilesAfter(0).toReversed() });
      const { ending, piles, ...totals } = story(original);
      expect(story(swapped)).toEqual({
        ...totals,
        ending: { ...ending, result: MIRROR[ending.result] },
        piles: piles.toReversed(),
      });
    });
  });
});
