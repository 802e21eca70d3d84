import { describe, expect, it } from 'vitest';
import { readPiles, writePile } from '../../src/formats/piles.ts';
import { rules } from '../support/cards.ts';
import { inputErrorOf } from '../support/errors.ts';

const read = (...texts) =>
  readPiles(
    texts.map((cards) => [{ text: cards, where: 'Here' }]),
    rules(),
  ).map((pile) => writePile(pile));

describe('two piles', () => {
  it('give a card without a suit one that no other card uses, even a later one', () => {
    expect(read('7 7', '7S 7 2')).toEqual(['7H 7D', '7S 7C 2S']);
  });

  it.each([
    ['7 X', '2', 'Here: "X" is not a card'],
    ['1h', '2', '"1h" is not a card; write A for an ace'],
    ['7H', '♥7', '"♥7" appears twice'],
    ['K K K', 'K 13', '"13" is a fifth king'],
    ['7', ' , ', "player 2's pile is empty"],
  ])('refuse %j and %j', (one, other, cause) =>
    expect(inputErrorOf(() => read(one, other))).toContain(cause),
  );
});
