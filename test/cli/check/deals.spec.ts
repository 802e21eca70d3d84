import { describe, expect, it } from 'vitest';
import { checkedDeals, FIXED_PICKUPS, gameOf, OPEN_DEALS } from '../../../src/cli/check/deals.ts';
import { turnVisits } from '../../../src/features/how-it-works/visits.ts';
import { CHOICES } from '../../../src/rules/house-rules.ts';
import { rules } from '../../support/cards.ts';

const stepsIn = (game, turn) => turnVisits(game, turn).map(({ step }) => step);

describe('the deals of war check', () => {
  it.each(CHOICES['face-down'])('all have a winner and no open tie, with %i face down', (count) => {
    for (const deal of checkedDeals(rules({ 'face-down': count })))
      for (const pickup of FIXED_PICKUPS) {
        const game = gameOf(deal, rules({ 'face-down': count, pickup }));
        const { turns, ending } = game.finish();
        expect([0, 1]).toContain(ending.result);
        expect(turns).toBeLessThanOrEqual(900);
        expect(stepsIn(game, turns)).toContain('take');
      }
  });

  it('open on each kind of turn, won from each seat', () => {
    const kinds = checkedDeals(rules()).map((deal) => {
      const game = gameOf(deal, rules());
      return `${game.turn(1).taker}: ${stepsIn(game, 1).filter((step) => /tWar|lWar/.test(step))}`;
    });
    for (const wars of ['', 'fullWar', 'shortWar', 'fullWar,fullWar', 'fullWar,shortWar'])
      expect(kinds).toEqual(expect.arrayContaining([`0: ${wars}`, `1: ${wars}`]));
  });

  it('leave the ties with an empty pile apart', () => {
    const takers = OPEN_DEALS.map((deal) => gameOf(deal, rules())).map((game) => [
      stepsIn(game, 1).includes('oneHasCards'),
      game.turn(1).taker,
    ]);
    expect(takers).toEqual([
      [true, 1],
      [true, 0],
      [true, null],
    ]);
  });
});
