import { describe, expect, it } from 'vitest';
import { outline } from '../../../src/features/how-it-works/outline.ts';
import { Trace } from '../../../src/features/how-it-works/trail.ts';
import { turnVisits } from '../../../src/features/how-it-works/visits.ts';
import { game, rules } from '../../support/cards.ts';
import { draw } from '../../support/dom.ts';

describe('the outline', () => {
  it('marks the steps taken, and gives a decision its values', () => {
    const path = turnVisits(game('K 2 / 9 3'), 1).slice(0, 2);
    const { all, names } = draw(outline(new Trace(path, rules()), ['Ada', 'Grace']));
    expect([all('.taken').length, names('[aria-current] .values')]).toEqual([
      2,
      ['King against 9: different, or a pile empty? Yes'],
    ]);
  });
});
