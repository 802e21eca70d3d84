import { afterEach, describe, expect, it } from 'vitest';
import { en } from '../../../src/messages/en.ts';
import { language } from '../../../src/messages/messages.ts';
import { translation } from '../../support/languages.ts';
import { BOTH, match, SKIP } from '../../support/match.ts';
import { openPage } from '../../support/page.ts';

describe('the history', () => {
  afterEach(() => void (language.value = en));

  it("keeps a turn's counts on one line, and copies them plain", () => {
    const { press, text, copied } = openPage(match('K 2 / 3 4', [BOTH]));
    press('History', 'Copy log');
    expect([text('.log li').slice(-6), copied[0].slice(-5)]).toEqual(['[3–\u20601]', '[3–1]']);
  });

  it('lists and copies only the turns played', () => {
    const { press, names, copied } = openPage(match(12345, [BOTH, BOTH]));
    press('History', 'Copy log');
    expect(names('.log li')).toEqual([
      expect.stringMatching(/^Turn 1:/),
      expect.stringMatching(/^Turn 2:/),
    ]);
    expect(copied[0].split('\n')).toEqual([
      'Deal 12345, standard rules',
      expect.stringMatching(/^Turn 1:/),
      expect.stringMatching(/^Turn 2:/),
    ]);
  });

  it.each([
    ['Q / 4', {}, 'D♠ gegen 4♠.', 'QS gegen 4S.'],
    ['* / J', {}, '★ gegen B♠.', 'Joker gegen JS.'],
    ['A / 4', { deck: 'A-10', aces: 'low' }, '1 gegen 4.', 'AS gegen 4S.'],
  ])('shows %s as the table does, and copies the codes', (deal, rules, shown, codes) => {
    const { press, text, copied } = openPage(match(deal, [BOTH], rules));
    language.value = translation('de');
    press(translation('de').history.title, translation('de').history.copy);
    expect(text('.log li').replaceAll('\uFE0E', '')).toContain(`Runde 1: ${shown}`);
    expect(copied[0]).toContain(`Runde 1: ${codes}`);
  });

  it('moves the table as the timeline is dragged', () => {
    const { press, all, controller } = openPage(match(1, [SKIP]));
    press('History');
    expect(all('.log li')).toHaveLength(81);
    Object.assign(all('.timeline input')[0], { value: '7' }).dispatchEvent(new Event('input'));
    expect([controller.match.cursor.turn, all('.log li').length]).toEqual([7, 7]);
  });

  it('marks the turns that had a war', () => {
    const { press, all } = openPage(match('K 7 9 / 2 7 4', [SKIP], { 'face-down': 0 }));
    press('History');
    expect(all('.log li').map(({ className }) => className)).toEqual(['', 'war']);
  });
});
