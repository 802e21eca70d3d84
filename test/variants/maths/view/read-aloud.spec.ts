import { describe, expect, it } from 'vitest';
import { translation } from '../../../support/languages.ts';
import { adding, answer, BOTH, UNDO } from '../../../support/match.ts';
import { openPage } from '../../../support/page.ts';

describe('Read aloud', () => {
  it.each([
    ['en', translation('en'), '56 divided by 7, negative 5 minus negative 3, 2 times negative 4'],
    ['de', translation('de'), '56 geteilt durch 7, minus 5 minus, minus 3, 2 mal, minus 4'],
    ['es', translation('es'), '56 entre 7, menos 5 menos, menos 3, 2 por, menos 4'],
    ['fr', translation('fr'), '56 divisé par 7, moins 5 moins, moins 3, 2 fois, moins 4'],
  ])('says division, negatives and brackets in %s', (_, { practice, sums: { signs } }, said) => {
    expect(practice.aloud(`56 ${signs.quotient} 7, −5 − (−3), 2 ${signs.product} (−4)`)).toBe(said);
  });

  it('is offered only with a voice, is off at first, and speaks each question and verdict once', () => {
    const { press, field, device, send } = openPage(
      adding('9 2 7 7 / 5 3 2 A', [], {}, { score: 'difference' }),
    );
    press('Menu', 'Settings');
    expect(field('Read aloud')).toBeUndefined();
    const said = [];
    device.voice.value = (text) => text && said.push(text);
    send(BOTH, UNDO);
    field('Read aloud').click();
    send(BOTH, answer(0, 7), answer(1, 2), UNDO);
    expect(said).toEqual([
      'Player 1, what is 9 minus 2?',
      'Player 2, what is 5 minus 3?',
      '7 beats 2: Player 1 takes 4 cards.',
    ]);
  });
});
