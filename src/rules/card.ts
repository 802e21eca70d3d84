export const SUITS = ['S', 'H', 'D', 'C'] as const;
export type Suit = (typeof SUITS)[number];

/** 2 to 10 stand for themselves; the jack, queen, king and ace follow on. */
export type Rank = number;
export const JACK = 11;
export const QUEEN = 12;
export const KING = 13;
export const ACE = 14;

export interface Card {
  readonly rank: Rank;
  readonly suit: Suit;
}

/** Cards in order, the top one first. */
export type Pile = readonly Card[];
