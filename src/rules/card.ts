export const SUITS = ['S', 'H', 'D', 'C'] as const;
export type Suit = (typeof SUITS)[number];

/** 2 to 10 stand for themselves; the jack, queen, king, ace and joker follow on. */
export type Rank = number;
export const JACK = 11;
export const QUEEN = 12;
export const KING = 13;
export const ACE = 14;
export const JOKER = 15;

export interface PlayingCard {
  readonly rank: Rank;
  /** A joker has none. */
  readonly suit: Suit | null;
}

/** Any whole number, with no suit and no limit of four. */
export interface NumberCard {
  readonly number: number;
}

/** What can be done with number cards to make a score. */
export type Operation = 'compare' | 'sum' | 'difference' | 'product' | 'quotient';

export type Card = PlayingCard | NumberCard;

export function isNumber(card: Card): card is NumberCard {
  return 'number' in card;
}

/** A card's rank or number, to sort by. */
export function heightOf(card: Card): number {
  return isNumber(card) ? card.number : card.rank;
}

export function highestFirst(cards: Pile): Card[] {
  return cards.toSorted((one, other) => heightOf(other) - heightOf(one));
}

/** Cards in order, the top one first. */
export type Pile = readonly Card[];

/** One pile after another. Every turn needs this, and `flat` is much slower. */
export function joinPiles(piles: readonly Pile[]): Pile {
  return ([] as Pile).concat(...piles);
}
