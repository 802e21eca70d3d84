import { JOKER, SUITS, type Card, type Pile } from '../rules/card.ts';
import { cardsUp, type HouseRules } from '../rules/house-rules.ts';
import { mapSeats, type BySeat } from '../rules/seats.ts';
import { writeCard } from './cards.ts';
import { letterFor } from './foreign-cards.ts';
import { InputError, type Problem, type Where } from './input-error.ts';
import { cardWords, isOne, readCard, type WrittenCard } from './written-cards.ts';

/** Some text, and where it stands. */
export interface Passage {
  readonly text: string;
  readonly where: Where;
}

/** One pile's cards as text, which may be spread over many lines. */
export type PileText = readonly [Passage, ...Passage[]];

/** Reads piles that could have come from one deck, each with the cards that it `needs`. */
export function readPiles(
  texts: readonly PileText[],
  rules: HouseRules,
  needs = cardsUp(rules),
): BySeat<Pile> {
  const seen: WrittenCard[] = [];
  const written = mapSeats(texts, (text, seat) => {
    const words = wordsOf(text);
    const cards = words.map((word) => {
      const card = readNewCard(word, seen, rules);
      seen.push(card);
      return card;
    });
    const has = cards.length;
    if (has >= needs) return cards;
    throw new InputError({
      code: 'short-pile',
      where: text[0].where,
      player: seat + 1,
      has,
      needs,
    });
  });

  // Suits are handed out only now, since a later card may name one.
  const taken = new Set(seen.flatMap(({ rank, suit }) => (suit ? writeCard({ rank, suit }) : [])));
  const withSuit = ({ rank, suit }: WrittenCard): Card => {
    if (rank === JOKER) return { rank, suit: null };
    const free = SUITS.find((suit) => !taken.has(writeCard({ rank, suit })));
    const card = { rank, suit: suit ?? free } as Card;
    taken.add(writeCard(card));
    return card;
  };
  return mapSeats(written, (pile) => pile.map(withSuit));
}

function wordsOf(pile: PileText): Passage[] {
  const filled = pile.filter(({ text }) => cardWords(text).length > 0);
  // Only a whole pile may be packed, so a "27" on one of many lines is reported as a typing mistake.
  return filled.flatMap(({ text, where }) =>
    cardWords(text, filled.length === 1).map((word) => ({ text: word, where })),
  );
}

function readNewCard(word: Passage, seen: readonly WrittenCard[], rules: HouseRules): WrittenCard {
  const card = readCard(word.text, rules);
  if (!card) throw new InputError(whyNoCard(word, rules));

  const { rank } = card;
  const sameRank = seen.filter((other) => other.rank === rank);
  if (card.suit && sameRank.some(({ suit }) => suit === card.suit)) {
    // "As" is our ace of spades, but any ace in French and Spanish.
    throw new InputError({ ...word, code: /^as$/i.test(word.text) ? 'as-twice' : 'card-twice' });
  }
  if (rank === JOKER && sameRank.length === 2)
    throw new InputError({ ...word, code: 'third-joker' });
  if (sameRank.length === SUITS.length)
    throw new InputError({ ...word, code: 'fifth-of-rank', rank });
  return card;
}

function whyNoCard(word: Passage, { deck }: HouseRules): Problem {
  if (isOne(word.text))
    return { ...word, code: deck.startsWith('A-') ? 'one-for-high-ace' : 'one-for-ace' };
  const letter = letterFor(word.text);
  return letter ? { ...word, code: 'foreign-card', letter } : { ...word, code: 'not-a-card' };
}

export function writePile(pile: Pile, separator = ' '): string {
  return pile.map(writeCard).join(separator);
}
