import { describe, expect, it } from 'vitest';
import { applyMove } from '../../../../src/controller/play/moves.ts';
import { Game } from '../../../../src/rules/game.ts';
import { rulesOf } from '../../../support/fact-sets.ts';
import { ADA, adding, answer, BOTH, COMPUTER, person } from '../../../support/match.ts';
import { openPage } from '../../../support/page.ts';

const DEAL = '9 8 2 2 / 7 7 3 3';

describe('answering your own sum', () => {
  it.each([[[ADA]], [[BOTH]]])(
    'gives no answer away, and has no odds and no skipping, case %#',
    (moves) => {
      const { press, text, names } = openPage(adding(DEAL, moves));
      press('History', 'Menu');
      expect([text(), ...names('[aria-label]')].join()).not.toMatch(/17|14|Odds|Skip/);
    },
  );

  it('brings a picture and another try, and then asks the next child', () => {
    const { press, text, all, names, field } = openPage(adding(DEAL, [BOTH]));
    expect(text('[role=status]')).toBe('Ada, what is 9 + 8?');
    press('1', '6', 'Check');
    expect([text('[role=status]'), all('.picture-hint circle').length]).toEqual([
      'Good try, Ada! Start at 9, and count on 8.',
      17,
    ]);
    press('1', '7', 'Check');
    expect([field("Grace's answer").value, all('.picture-hint'), names('.sum')]).toEqual([
      '',
      [],
      ['9 + 8 = 17', '7 + 7'],
    ]);
    press('1', '4', 'Check');
    expect(text('.compared')).toBe('17 > 14');
  });

  it.each(['', '-17', 'x'])('does not count %j as a miss', (typed) => {
    const { type, press, text, controller } = openPage(adding(DEAL, [BOTH]));
    type("Ada's answer", typed);
    press('Check');
    expect([text('[role=status]'), controller.match.practice.answers]).toEqual([
      expect.stringContaining('Type a whole number'),
      {},
    ]);
  });

  it('lays the cards in the order of their sum', () => {
    const { press, text, names } = openPage('#p1=3,9&p2=7,2&score=difference&ask=score');
    press('Deal', 'Flip both');
    expect([text('.equation'), names('.to-count .face').map(parseFloat)]).toEqual([
      '9 − 3 =',
      [9, 3],
    ]);
  });

  it('takes no Space into the answer', () => {
    const { type, field } = openPage(adding(DEAL, [BOTH]));
    type("Ada's answer", '  17');
    expect(field("Ada's answer").value).toBe('17');
  });

  it('keeps the keyboard after a press on the cards', () => {
    const { all, field } = openPage(adding(DEAL, [BOTH]));
    const press = new MouseEvent('mousedown', { bubbles: true, cancelable: true });
    all('.to-count .face')[0].dispatchEvent(press);
    expect([press.defaultPrevented, document.activeElement]).toEqual([true, field("Ada's answer")]);
  });

  it('keeps the hint through a double tap on Check, and a reload', () => {
    const tapped = openPage(adding(DEAL, [BOTH]));
    tapped.press('1', 'Check', 'Check');
    const hint = 'Good try, Ada! Start at 9, and count on 8.';
    expect(tapped.text('.asked')).toBe(hint);
    const { text, all } = openPage(adding(DEAL, [BOTH, answer(0, 1)]));
    expect([text('.asked'), all('.picture-hint').length]).toEqual([hint, 1]);
  });

  it('ticks a right answer, on the next slate and on the cards', () => {
    const { press, all, text } = openPage(adding(DEAL, [BOTH]));
    press('1', 'Check');
    expect(all('.right-mark')).toEqual([]);
    press('1', '7', 'Check');
    expect([text('.done'), all('.on-cards .right-mark').length]).toEqual(['Ada', 1]);
    press('1', '4', 'Check');
    expect(all('.on-cards .right-mark').length).toBe(2);
  });

  it.each(['-', '−'])('takes a negative answer typed with %s, where the set has them', (sign) => {
    expect(openPage(adding(DEAL, [BOTH])).button('Minus')).toBeUndefined();
    const rules = rulesOf('subtract-integers');
    const piles = [
      [-5, -3],
      [5, -3],
    ].map((pile) => pile.map((number) => ({ number })));
    const game = new Game({ dealNumber: 1, piles, rules });
    const { type, press, text, button } = openPage(applyMove({ ...adding(DEAL, []), game }, BOTH));
    expect([text('[role=status]'), button('Minus').type]).toEqual([
      'Ada, what is −5 − (−3)?',
      'button',
    ]);
    type("Ada's answer", `${sign}2`);
    press('Check');
    expect(text('[role=status]')).toBe('Grace, what is 5 − (−3)?');
  });

  it("shows the computer's answer", () => {
    const { names } = openPage(adding(DEAL, [BOTH], { players: [person('Al'), COMPUTER] }));
    expect(names('.sum')).toEqual(['9 + 8', '7 + 7 = 14']);
  });
});

it("takes a French keyboard's digits without Shift", () => {
  const { field } = openPage(adding('9 2 / 7 6', [BOTH]));
  for (const [key, code] of [
    ['(', 'Digit5'],
    ['-', 'Digit6'],
  ])
    field("Ada's answer").dispatchEvent(new KeyboardEvent('keydown', { key, code }));
  expect(field("Ada's answer").value).toBe('56');
});
