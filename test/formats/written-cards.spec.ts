import { describe, expect, it } from 'vitest';
import { writeCard } from '../../src/formats/cards.ts';
import { cardWords, readCard } from '../../src/formats/written-cards.ts';
import { cardName } from '../../src/messages/narration.ts';
import { newDeck } from '../../src/rules/deck.ts';
import { rules } from '../support/cards.ts';

const read = (word) => readCard(word, rules());

describe('a written card', () => {
  it('reads back from its short form and from its name', () => {
    const deck = newDeck(rules({ jokers: 2 })).map((card) => ({
      ...card,
      suit: card.suit ?? undefined,
    }));
    expect(deck.map(writeCard).map(read)).toEqual(deck);
    expect(deck.map((card) => read(cardName(card, rules())))).toEqual(deck);
  });

  it.each([
    ['t', 10, undefined],
    ['14', 14, undefined],
    ['sa', 14, 'S'],
    ['H10', 10, 'H'],
    ['11♢', 11, 'D'],
    ['♣q', 12, 'C'],
    ['ACE', 14, undefined],
    ['Nine OF club', 9, 'C'],
  ])('reads %s', (word, rank, suit) => expect(read(word)).toEqual({ rank, suit }));

  it.each(['', '1', 'one', '15', '02', 'S', 'SAH', 'AA', 'KH of spades', 'king of kings'])(
    'is not %j',
    (word) => expect(read(word)).toBeNull(),
  );

  it('may be a 1 in the numbers deck', () => {
    expect(readCard('1h', rules({ deck: 'A-10', aces: 'low' }))).toEqual({ rank: 14, suit: 'H' });
    expect(readCard('1h', rules({ deck: 'A-10' }))).toBeNull();
  });

  it.each([
    ['Queen of Spades, ten 3', ['Queen of Spades', 'ten', '3']],
    ['QJ8', ['Q', 'J', '8']],
    ['12', ['12']],
    ['Q 38', ['Q', '38']],
  ])('is told from its neighbours in %j', (text, words) => expect(cardWords(text)).toEqual(words));
});
