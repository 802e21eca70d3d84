import { describe, expect, it } from 'vitest';
import { comparisonsOf } from '../../../../src/variants/maths/view/comparisons.ts';
import { practised } from '../../../support/match.ts';

describe('the facts of a game', () => {
  it('are one for each comparison, with who missed it', () => {
    expect(comparisonsOf(practised())).toMatchObject([
      { turn: 1, isWar: false, missedBy: [0], missedWinner: false },
      { turn: 1, isWar: true, missedBy: [] },
    ]);
  });
});
