// @vitest-environment jsdom
import { describe, expect, it } from 'vitest';
import { table } from '../../src/view/table.ts';
import { DOUBLE_WAR } from '../support/cards.ts';
import { draw } from '../support/dom.ts';
import { BOTH, match } from '../support/match.ts';

const drawTable = (...how) => draw(table(match(...how), {}));

describe('the table', () => {
  it('has one status, and no banner in peacetime', () => {
    expect(drawTable(1, [BOTH]).all('[role=status], .banner')).toHaveLength(1);
  });

  it('announces a war and its stake', () => {
    expect(drawTable(DOUBLE_WAR, [BOTH]).text('.banner')).toBe('War! 2 cards at stake');
    expect(drawTable(DOUBLE_WAR, [BOTH, BOTH]).text('.banner')).toBe(
      'Double war! 10 cards at stake',
    );
  });

  it.each([
    ['5 / K', 'Grace wins'],
    ['7 / 7', "It's a draw"],
  ])('ends %s with a heading', (deal, heading) => {
    expect(drawTable(deal, [BOTH]).text('h2')).toBe(heading);
  });
});
