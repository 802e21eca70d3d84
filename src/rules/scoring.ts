import { answerTo, valueOf } from './arithmetic.ts';
import { ACE, heightOf, type Pile, type PlayingCard, type Rank } from './card.ts';
import { DECK_RANKS } from './deck.ts';
import type { HouseRules, Rules } from './house-rules.ts';

/** What a player's face-up cards score, among all the cards `showing` in one comparison. */
export function scoreOf(up: Pile, showing: Pile, rules: Rules): number {
  if (rules.operation) {
    const [x = 0, y = 0] = up.map(valueOf);
    return answerTo({ operation: rules.operation, x, y });
  }
  const [first, second] = up as [PlayingCard, PlayingCard];
  if (rules.score !== 'rank') return TWO_CARDS[rules.score](valueOf(first), valueOf(second));
  return first.rank === ACE && aceIsLow(showing, rules) ? 1 : first.rank;
}

/** A score as a number that is larger the better the score is. */
export function strength(score: number, { wins }: HouseRules): number {
  return wins === 'high' ? score : -score;
}

function aceIsLow(showing: Pile, rules: HouseRules): boolean {
  return rules.aces === 'low' || showing.some((card) => heightOf(card) === aceBeater(rules));
}

/** The rank that makes an ace low by being face up beside it, if the rules have one. */
export function aceBeater({ aces, deck }: HouseRules): Rank | null {
  if (aces === 'lose-to-two') return 2;
  return aces === 'lose-to-lowest' ? Math.min(...DECK_RANKS[deck]) : null;
}

const TWO_CARDS: Record<Exclude<HouseRules['score'], 'rank'>, (x: number, y: number) => number> = {
  sum: (x, y) => x + y,
  difference: (x, y) => Math.abs(x - y),
  product: (x, y) => x * y,
  digits: (x, y) => 10 * x + y,
  // Division rounds equal fractions alike, so 2/4 ties with 3/6.
  fraction: (x, y) => Math.min(x, y) / Math.max(x, y),
};

/** An ace comes last where it counts as 1. */
export function strongestFirst(cards: Pile, rules: HouseRules): Pile {
  const worth = rules.aces === 'low' || rules.score !== 'rank' ? valueOf : heightOf;
  return cards.toSorted((one, other) => worth(other) - worth(one));
}
