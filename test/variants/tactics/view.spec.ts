import { describe, expect, it } from 'vitest';
import { picking } from '../../support/match.ts';
import { openPage } from '../../support/page.ts';
import { MATCHED } from '../../support/tactics.ts';

describe('the table in Tactics', () => {
  it('has Flip both only in a war, and never Autoplay or Skip to end', () => {
    const offered = (picks) => {
      const { button } = openPage(picking(MATCHED, picks));
      return ['Flip both', 'Autoplay', 'Skip to end'].filter(button);
    };
    expect([offered([]), offered([0, 1])]).toEqual([[], ['Flip both']]);
  });

  it('takes a digit as a pick', () => {
    const { root, controller } = openPage(picking(MATCHED));
    for (const key of ['4', '3']) root.dispatchEvent(new KeyboardEvent('keydown', { key }));
    expect(controller.match.game.picks).toEqual([[2]]);
  });
});
