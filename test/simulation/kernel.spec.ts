import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Game } from '../../src/rules/game.ts';
import { seed } from '../../src/rules/random.ts';
import { Kernel } from '../../src/simulation/kernel.ts';
import {
  anyDealNumber,
  anyRules,
  anySetup,
  EVERY_RULE_SET,
  forAll,
  tieHeavyPiles,
} from '../support/arbitraries.ts';
import { setup } from '../support/cards.ts';

const summary = (result, turns, wars) =>
  result === 'endless' ? { result } : { result, turns, wars };

function expectAgreement(given, kernel = new Kernel(given.rules)) {
  const game = new Game(given);
  const { turns, ending } = game.finish();

  if (given.piles) {
    seed(kernel.stream, given.dealNumber);
    kernel.setPiles(
      given.piles.map((pile) => pile.map(({ rank }) => rank)),
      false,
    );
  } else {
    const aces = game.pilesAfter(0)[0].filter(({ rank }) => rank === 14);
    expect(kernel.deal(given.dealNumber)).toBe(aces.length);
  }
  const result = kernel.play();
  expect(summary(result, kernel.turns, kernel.wars), JSON.stringify(given)).toEqual(
    summary(ending.result, turns, game.totalsAfter(turns).wars),
  );
}

describe('the kernel agrees with the readable rules', () => {
  it('on a full deck and on tie-heavy piles under every combination of rules', () => {
    const samples = fc.sample(tieHeavyPiles, { seed: 52, numRuns: EVERY_RULE_SET.length });
    EVERY_RULE_SET.forEach((rules, place) => {
      const kernel = new Kernel(rules);
      expectAgreement({ rules, dealNumber: place + 1, piles: null }, kernel);
      expectAgreement({ rules, dealNumber: place + 1, piles: samples[place] }, kernel);
    });
  });

  it('on any set-up, with turn limits too', () => {
    forAll([anySetup], expectAgreement, 1000);
    forAll(
      [anyRules, anyDealNumber, tieHeavyPiles],
      (rules, dealNumber, piles) => expectAgreement({ rules, dealNumber, piles }),
      3000,
    );
  });

  it.each([1023, 1024, 1025, 5000])('on a loop that a limit of %d turns ends', (limit) => {
    expectAgreement(setup(1, { pickup: 'seat-order', 'turn-limit': limit }));
  });
});

describe('the kernel', () => {
  it('sees a loop long before the last turn', () => {
    const kernel = new Kernel(setup(1, { pickup: 'seat-order' }).rules);
    kernel.setPiles(
      [
        [14, 2],
        [3, 13],
      ],
      false,
    );
    expect(kernel.play()).toBe('endless');
    expect(kernel.turns).toBeLessThan(10_000);
  });

  it('counts the turns already played towards a limit', () => {
    const kernel = new Kernel(setup(1, { 'turn-limit': 10 }).rules);
    kernel.deal(12345);
    expect([kernel.play(9), kernel.turns]).toEqual(['p1', 10]);
  });
});
