import figures from 'virtual:court-figures';
import { describe, expect, it } from 'vitest';
import { newDeck } from '../../../src/rules/deck.ts';
import { cardFace, cardsAsText, miniCards } from '../../../src/view/widgets/card.ts';
import { piles, rules } from '../../support/cards.ts';
import { draw } from '../../support/dom.ts';
import { attribute, numbersIn, suitOf } from '../../support/drawn.ts';
import { rulesOf } from '../../support/fact-sets.ts';

describe('a card face', () => {
  it('is a named image with its index in two corners', () => {
    const face = draw(cardFace({ rank: 12, suit: 'H' }, rules()));
    expect(face.names('[role=img]')).toEqual(['Queen of hearts']);
    expect(face.names('text')).toEqual(['Q', 'Q']);
  });

  it('has a figure of its own for each court card', () => {
    const deck = draw(newDeck(rules()).map((card) => cardFace(card, rules())));
    expect(new Set(deck.all('image').map((image) => image.getAttribute('href'))).size).toBe(12);
  });

  it('of the numbers deck has a numeral, that many dots, and nothing else to count', () => {
    const numbers = rules({ deck: 'A-10', aces: 'low' });
    for (const card of newDeck(numbers)) {
      const { names, all } = draw(cardFace(card, numbers));
      const value = card.rank === 14 ? 1 : card.rank;
      expect([names('text'), all('circle, path:not(.boxes)').length]).toEqual([
        [`${value}`],
        value,
      ]);
    }
  });

  it.each([0, 7, -7, -10, 20, 56, 100, 144])(
    'of the number %i has that many things to count',
    (number) => {
      const { all, names } = draw(cardFace({ number }, rules()));
      const rods = all('.rods')
        .flatMap(numbersIn('d'))
        .filter((_, place) => place % 3 === 2);
      const cubes = rods.reduce((sum, height) => sum - height / 11, 0);
      expect([all('circle').length + cubes, names('.negative text')]).toEqual([
        Math.abs(number),
        number < 0 ? [`−${-number}`] : [],
      ]);
    },
  );

  it('has dots up to 20, and rods of ten past that', () => {
    const dots = (number) => draw(cardFace({ number }, rules())).all('circle').length;
    expect([20, 21].map(dots)).toEqual([20, 0]);
  });

  it('draws a joker, which has no suit', () => {
    expect(draw(cardFace(piles('*')[0][0], rules())).names('.joker[role=img]')).toEqual(['Joker']);
  });

  it('can be small, and is then read out as a list', () => {
    expect(draw(miniCards(piles('T A')[0], rules())).text('.unseen')).toBe(
      '10 of spades, Ace of spades',
    );
  });

  it('has the shape and the colour of its own suit, large or small', () => {
    for (const card of newDeck(rules())) {
      const { all } = draw([cardFace(card, rules()), miniCards([card], rules())]);
      expect([...new Set(all('path:not(.frame)').map(suitOf))]).toEqual([card.suit]);
      expect(all(`svg.suit-${card.suit}`)).toHaveLength(2);
    }
  });

  it('shows the court figure of its own rank and suit', () => {
    const { all } = draw(cardFace({ rank: 12, suit: 'H' }, rules()));
    expect(all('image').map(attribute('href'))).toEqual([figures.QH]);
  });

  it('is written with the symbol of its suit', () => {
    const text = cardsAsText(piles('Q Q Q Q')[0], rules());
    expect(text.replaceAll('\uFE0E', '')).toBe('Q♠ Q♥ Q♦ Q♣');
  });

  it.each([
    [7, '7', '7'],
    [56, '56', '56'],
    [-7, 'minus 7', '−7'],
  ])('of the number %d is named and drawn as one', (number, name, drawn) => {
    const { names, text, all } = draw(cardFace({ number }, rules()));
    expect([names('[role=img]'), text('text'), all('.negative').length]).toEqual([
      [name],
      drawn,
      Number(number < 0),
    ]);
  });
});

it('has dots to count for adding, and none for multiplying or dividing', () => {
  const dots = (name) => draw(cardFace({ number: 8 }, rulesOf(name))).all('circle').length;
  expect(['add-10', 'times-8', 'divide-8'].map(dots)).toEqual([8, 0, 0]);
});
