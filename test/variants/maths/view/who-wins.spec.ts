import { describe, expect, it } from 'vitest';
import { LAST_VERDICT } from '../../../../src/controller/playback/frames.ts';
import { soundOf } from '../../../../src/platform/sounds.ts';
import { guess } from '../../../../src/variants/maths/questions.ts';
import { ALL, BOTH, match } from '../../../support/match.ts';
import { openPage } from '../../../support/page.ts';

const asking = (deal, changes) => openPage(match(deal, [BOTH], changes, { ask: 'winner' }));

describe('Who wins?', () => {
  it.each(['How it works', 'History'])(
    'looks and sounds the same whichever card wins, with %s open',
    (panel) => {
      const [first, second, tie] = ['9 2 / 5 3', '5 2 / 9 3', '5 2 / 5 3'].map((deal) => {
        const { press, root, all, playback } = asking(deal);
        press(panel);
        for (const face of all('.face')) face.remove();
        return [
          soundOf(playback.frame.value),
          root.innerHTML.replace(/\d against \d|\d of \w+ wins/g, ''),
        ];
      });
      expect(second).toEqual(first);
      expect(tie).toEqual(first);
    },
  );

  it('gives a hint and another try, and counts first answers at the end', () => {
    const { press, pass, text, all, names } = asking('9 8 / 5 3');
    press('War!');
    expect(text('[role=status]')).toBe('Good try! The 9 comes after the 5. Which is higher?');
    press('5 of spades wins');
    expect([text('[role=status]'), all('.number-line').length]).toEqual([
      expect.stringMatching(/^Look again/),
      1,
    ]);
    press('9 of spades wins', 'Flip both');
    expect(all('.number-line')).toEqual([]);
    press('8 of spades wins');
    pass(LAST_VERDICT);
    expect(names('dt, dd').slice(-2)).toEqual(['Right first time', '1 of 2']);
  });

  it('keeps the hint through a reload, and ticks the right pick', () => {
    const { all, press } = openPage(match('9 8 / 5 3', [BOTH, guess(1)], {}, { ask: 'winner' }));
    expect([all('.number-line').length, all('.right-mark').length]).toEqual([1, 0]);
    press('9 of spades wins');
    expect(all('.right-mark').length).toBe(1);
  });

  it('asks three players about two cards each', () => {
    const { press, pass, text } = openPage(
      match('2 3 / 4 5 / 6 2', [ALL], { score: 'sum' }, { ask: 'winner' }),
    );
    press('War!');
    expect(text('[role=status]')).toContain('Which is highest of 5, 9 and 8');
    press('4 of spades and 5 of spades wins');
    pass(LAST_VERDICT);
    expect(text('h2')).toBe('Grace wins');
  });

  it('compares numbers up to 10, and ends in eleven comparisons', () => {
    const { field, press, controller } = openPage('');
    field('Who wins?').click();
    press('Deal');
    const { game } = controller.match;
    const rounds = game.turns(game.finish().turns).flatMap((turn) => turn.rounds);
    expect([game.rules.ask, rounds.length, game.rules.facts.set.upTo]).toEqual(['winner', 11, 10]);
  });
});
