import { describe, expect, it } from 'vitest';
import { CHOICES } from '../../../src/rules/house-rules.ts';
import { mathsRules } from '../../../src/variants/maths/rules.ts';
import { game } from '../../support/cards.ts';

describe('Maths War', () => {
  it.each(CHOICES.score.slice(1))('by %s lasts about ten turns, or up to thirty', (score) => {
    const turns = (longer) => game(4, mathsRules(score, longer)).finish().turns;
    expect([turns(false) > 6 && turns(false) <= 10, turns(true) > 10 && turns(true) <= 30]).toEqual(
      [true, true],
    );
  });

  it('has no 10 among its digits', () => {
    expect(
      game(1, mathsRules('digits', false))
        .pilesAfter(0)
        .flat()
        .map(({ rank }) => rank),
    ).not.toContain(10);
  });
});
