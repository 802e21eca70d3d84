import { describe, expect, it } from 'vitest';
import { newDeck } from '../../src/rules/deck.ts';
import { cardName, readCard, writeCard } from '../../src/text/cards.ts';
import { rules } from '../support/cards.ts';

describe('a card in words', () => {
  it('has a name', () => {
    expect(cardName({ rank: 12, suit: 'H' }, rules())).toBe('Queen of hearts');
    expect(cardName({ rank: 10, suit: 'S' }, rules())).toBe('10 of spades');
  });

  it('is a 1 only when it is the ace of the numbers deck', () => {
    const ace = { rank: 14, suit: 'C' };
    expect(cardName(ace, rules({ deck: 'A-10', aces: 'low' }))).toBe('1 of clubs');
    expect(cardName(ace, rules({ deck: 'A-10' }))).toBe('Ace of clubs');
    expect(cardName(ace, rules({ aces: 'low' }))).toBe('Ace of clubs');
  });

  it('reads back as it was written', () => {
    expect(newDeck('2-A').map(writeCard).map(readCard)).toEqual(newDeck('2-A'));
  });

  it.each([
    ['t', 10, undefined],
    ['14', 14, undefined],
    ['sa', 14, 'S'],
    ['H10', 10, 'H'],
    ['11♢', 11, 'D'],
    ['♣q', 12, 'C'],
  ])('reads %s', (word, rank, suit) => expect(readCard(word)).toEqual({ rank, suit }));

  it.each(['', '1', '15', '02', 'S', 'SAH', 'AA'])('is not %j', (word) => {
    expect(readCard(word)).toBeNull();
  });
});
