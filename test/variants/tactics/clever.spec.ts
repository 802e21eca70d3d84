import { describe, expect, it } from 'vitest';
import { leadOf, candidatesIn } from '../../../src/variants/tactics/clever.ts';
import { visibleState } from '../../../src/variants/tactics/visible.ts';
import { tactics } from '../../support/tactics.ts';

describe('the candidates of a pick', () => {
  it('are the worst first, each with its lead over the best that is laid or still to come', () => {
    const visible = visibleState(tactics('7 2 3 / K 7 4 / 9 2 2', [[0]]), 0, 1);
    expect(
      candidatesIn(visible).map(({ place, gap, gapToLaid }) => [place, gap, gapToLaid]),
    ).toEqual([
      [2, -5, -3],
      [1, -2, 0],
      [0, 4, 6],
    ]);
  });

  it("come with the picker's lead in won cards", () => {
    const game = tactics('K 7 2 / 2 5 7', [[0, 0], [0]]);
    expect([0, 1].map((made) => leadOf(visibleState(game, 1, made)))).toEqual([2, -2]);
  });
});
