import { describe, expect, it } from 'vitest';
import { numberLine } from '../../../../src/variants/maths/view/number-line.ts';
import { game } from '../../../support/cards.ts';
import { draw } from '../../../support/dom.ts';
import { seatOf } from '../../../support/drawn.ts';

describe('the number line', () => {
  it.each([
    ['A / 7', { deck: 'A-10', aces: 'low' }, '[1] 2 3 4 5 6 [7] 8 9 10'],
    ['A / 2', { deck: '9-A', aces: 'lose-to-two' }, '[A] [2] 3 4 5 6 7 8 9 10 J Q K A'],
    ['Q / Q', { deck: '9-A' }, '9 10 J [Q] K A'],
  ])('places %s under %j', (deal, changes, expected) => {
    const played = game(deal, changes);
    const stops = draw(numberLine(played.turn(1).rounds[0], played.rules)).all('span');
    expect(
      stops
        .map(({ className, textContent }) =>
          className ? `[${textContent.trim()}]` : textContent.trim(),
        )
        .join(' '),
    ).toBe(expected);
  });

  it("marks each card in its player's colour", () => {
    const played = game('9 / 4 / J');
    const { names, all } = draw(numberLine(played.turn(1).rounds[0], played.rules));
    expect([names('.here'), all('.here').map(seatOf)]).toEqual([
      ['4', '9', 'J'],
      [1, 0, 2],
    ]);
  });
});
