import { ACE, isNumber, JACK, JOKER, type Card, type Rank } from '../rules/card.ts';
import { isNumbersDeck, type HouseRules } from '../rules/house-rules.ts';

export const LETTERS = ['J', 'Q', 'K', 'A'];

/** A rank as the players see it on the card. */
export function shownRank(rank: Rank, rules: HouseRules): Rank {
  return rank === ACE && isNumbersDeck(rules) ? 1 : rank;
}

export function rankLetter(rank: Rank): string {
  return LETTERS[rank - JACK] ?? String(rank);
}

/** "Q", "10", "Joker", or a number card's "-7". */
export function writeRank(card: Card): string {
  if (isNumber(card)) return String(card.number);
  return card.rank === JOKER ? 'Joker' : rankLetter(card.rank);
}

/** A card's rank, and any suit: "QH". */
export function writeCard(card: Card): string {
  return isNumber(card) ? writeRank(card) : writeRank(card) + (card.suit ?? '');
}
