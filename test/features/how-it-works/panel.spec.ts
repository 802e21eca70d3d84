import { describe, expect, it } from 'vitest';
import { LANGUAGES } from '../../../src/messages/languages.ts';
import { translation } from '../../support/languages.ts';
import { BOTH, match } from '../../support/match.ts';
import { openPage } from '../../support/page.ts';

describe('How it works', () => {
  it('lights the same step in the chart and the outline, with real values', () => {
    const { press, names, text } = openPage(match('K 2 / 9 3', [BOTH], { aces: 'low' }));
    press('How it works');
    expect(names('[aria-current=step]')).toEqual([
      expect.stringMatching(/^5\.3\.1 The higher card wins: the table/),
      expect.stringMatching(/^5\.3\.1 The higher card wins \(.*House rule Aces are low/),
    ]);
    expect(text('.caption')).toBe('King against 9: different? Yes → Ada takes 2 cards.');
  });

  it('does not let the table show the winner before the chart does', () => {
    const { press, text, all } = openPage(match('K / 2'));
    press('How it works');
    while (!text('[aria-current=step]').includes('winner')) {
      expect([all('.end'), text('[role=status]')]).toEqual([
        [],
        expect.not.stringContaining('has every card'),
      ]);
      press('Step');
    }
    expect(text('.end h2')).toBe('Ada wins');
  });

  it('says when it cannot follow the game in hand', () => {
    const { press, text, button } = openPage(match(1, [], { players: 3 }));
    press('How it works');
    expect([text('.caption'), button('Step').getAttribute('aria-disabled')]).toEqual([
      expect.stringContaining('standard game for two'),
      'true',
    ]);
  });

  it('steps from the start form through the dealing, and the piles grow', () => {
    const { press, names } = openPage('');
    const piles = () => names('.pile .held');
    press('How it works', 'Step');
    expect(piles()).toEqual(['0', '0']);
    press('Step', 'Step', 'Step', 'Step');
    expect([piles(), names('.lead')]).toEqual([
      ['2', '2'],
      ['Cards held: Player 1 (2), Player 2 (2)'],
    ]);
    press('Finish dealing');
    expect(document.activeElement.textContent.trim()).toBe('Step');
    press('Step');
    expect(piles()).toEqual(['25', '25']);
  });

  it('offers Print in place of Finish dealing, once the cards are dealt', () => {
    const { press, names } = openPage('');
    press('How it works', 'Step');
    expect(names('.options button')).toEqual(['Finish dealing']);
    press('Finish dealing');
    expect(names('.options button')).toEqual(['Print']);
  });

  it.each([
    ['A war', 7, 'takes 10 cards'],
    ['A double war', 10, 'takes 18 cards'],
    ['A short war', 7, 'takes 6 cards'],
    ['A tie on the last card', 9, 'Player 2 wins'],
    ['A draw', 11, 'a draw'],
    ['An endless deal', 12, 'never ends'],
  ])('comes to the point of "%s" in %i presses of Step', (example, presses, point) => {
    const { press, text } = openPage('');
    press('Teachers', example, 'Done', 'How it works', ...Array(presses).fill('Step'));
    expect(text('.caption')).toContain(point);
  });

  it('gives each shape the number of its line', () => {
    const { press, names } = openPage('');
    press('How it works');
    const lines = names('.outline .step').filter((line) => !line.endsWith('Otherwise:'));
    expect(names('.flowchart .number')).toEqual(lines.map((line) => line.split(' ')[0]));
  });
});

describe('step 5.3', () => {
  it.each(LANGUAGES)('does not call the cards new in %s, since most turns have no war', (code) => {
    expect(translation(code).algorithm.steps.differ.label).not.toMatch(/new|neu|nuev|nouv/i);
  });
});
