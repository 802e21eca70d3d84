import { describe, expect, it } from 'vitest';
import { Game } from '../../src/rules/game.ts';
import { STANDARD } from '../../src/rules/house-rules.ts';
import { ineffectiveRules } from '../../src/rules/ineffective-rules.ts';
import { anySetup, forAll } from '../support/arbitraries.ts';
import { rules } from '../support/cards.ts';

describe('an idle rule', () => {
  it.each([
    [{ 'war-with': 'tied' }, false, ['war-with']],
    [{ 'war-with': 'tied', players: 3 }, false, []],
    [{ aces: 'lose-to-two', deck: '6-A' }, false, ['aces']],
    [{ aces: 'lose-to-two', deck: '6-A', jokers: 2 }, true, ['deck', 'jokers']],
    [{ aces: 'lose-to-lowest', deck: '6-A' }, true, []],
    [{ aces: 'low', score: 'sum' }, false, ['aces']],
    [{ aces: 'low', deck: '2-10' }, false, ['aces']],
    [
      { 'won-cards': 'kept', pickup: 'shuffled', 'turn-limit': 26 },
      false,
      ['pickup', 'turn-limit'],
    ],
    [{ 'face-down': 0, 'short-war': 'lose' }, false, ['short-war']],
  ])('among %j, with given piles %s, is %j', (changes, givenPiles, names) => {
    expect(ineffectiveRules(rules(changes), givenPiles).map(([name]) => name)).toEqual(names);
  });

  it('really changes nothing', () => {
    const outcome = (setup) => {
      const { turns, ending } = new Game(setup).finish();
      return [turns, ending.result];
    };
    forAll([anySetup], (setup) => {
      for (const [name] of ineffectiveRules(setup.rules, setup.piles !== null)) {
        expect(outcome({ ...setup, rules: { ...setup.rules, [name]: STANDARD[name] } })).toEqual(
          outcome(setup),
        );
      }
    });
  });
});
