import { SUITS, type Card, type Pile } from '../rules/card.ts';
import { eachSeat, type Pair } from '../rules/seats.ts';
import { cardHint, rankWord, readCard, writeCard, type WrittenCard } from './cards.ts';
import { quote, Refusal } from './refusal.ts';

/** One pile's cards as text, and where that text stands, for messages: "Line 2", "p1". */
export interface PileText {
  readonly cards: string;
  readonly where: string;
}

const SEPARATORS = /[\s,;[\](){}'"`‘’‚“”„«»\u200B-\u200F\u2060\p{Bidi_Control}]+/u;

export function splitWords(text: string): string[] {
  // NFKC turns full-width digits into plain ones; a variation selector makes ♥ an emoji.
  const plain = text.normalize('NFKC').replace(/\p{Variation_Selector}/gu, '');
  return plain.split(SEPARATORS).filter((word) => word !== '');
}

/** Reads two piles that could have come from one deck. */
export function readPiles(texts: Pair<PileText>): Pair<Pile> {
  const seen: WrittenCard[] = [];
  const written = eachSeat((seat) => {
    const { cards, where } = texts[seat];
    const words = splitWords(cards);
    if (words.length === 0) {
      throw new Refusal(
        `${where}: player ${seat + 1}'s pile is empty. It needs at least one card.`,
      );
    }
    return words.map((word) => {
      const card = readNewCard(word, where, seen);
      seen.push(card);
      return card;
    });
  });

  // Suits are handed out only now, since a later card may name one.
  const taken = new Set(seen.flatMap(({ rank, suit }) => (suit ? writeCard({ rank, suit }) : [])));
  const withSuit = ({ rank, suit }: WrittenCard): Card => {
    const free = SUITS.find((suit) => !taken.has(writeCard({ rank, suit })));
    const card = { rank, suit: suit ?? free } as Card;
    taken.add(writeCard(card));
    return card;
  };
  return eachSeat((seat) => written[seat].map(withSuit));
}

function readNewCard(word: string, where: string, seen: readonly WrittenCard[]): WrittenCard {
  const refuse = (cause: string): Refusal => new Refusal(`${where}: ${quote(word)} ${cause}.`);
  const card = readCard(word);
  if (!card) throw refuse(`is not a card; ${cardHint(word)}`);

  const sameRank = seen.filter(({ rank }) => rank === card.rank);
  if (card.suit && sameRank.some(({ suit }) => suit === card.suit)) {
    throw refuse('appears twice, and a deck has one of each card');
  }
  if (sameRank.length === SUITS.length) {
    throw refuse(`is a fifth ${rankWord(card.rank)}, and a deck has four of each rank`);
  }
  return card;
}

export function writePile(pile: Pile, separator = ' '): string {
  return pile.map(writeCard).join(separator);
}
