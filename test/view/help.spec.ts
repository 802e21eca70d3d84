// @vitest-environment jsdom
import { describe, expect, it } from 'vitest';
import { help } from '../../src/view/help.ts';
import { match } from '../support/match.ts';
import { openPage } from '../support/page.ts';

describe('the help', () => {
  it("describes the table's rules, not the next game's, and marks house rules", () => {
    const { press, all } = openPage(match(7, [], { aces: 'low' }), help);
    press('Menu', 'How to play');
    const marked = all('.help .tag').map((tag) => tag.parentElement.textContent);
    expect(marked).toEqual([expect.stringContaining('Aces are low')]);
  });
});
