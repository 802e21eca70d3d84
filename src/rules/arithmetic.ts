// Cards read as arithmetic: two playing cards under the `score` house rule, or number cards.
import { ACE, isNumber, JOKER, KING, type Card, type Operation, type Pile } from './card.ts';
import type { Rules } from './house-rules.ts';

/** Such as 3 + 4. To `compare`, there is only `x`. */
export interface Expression {
  readonly operation: Operation;
  readonly x: number;
  readonly y: number;
}

const OPERATIONS = {
  compare: (x: number) => x,
  sum: (x: number, y: number) => x + y,
  difference: (x: number, y: number) => x - y,
  product: (x: number, y: number) => x * y,
  quotient: (x: number, y: number) => x / y,
};

export function answerTo({ operation, x, y }: Expression): number {
  return OPERATIONS[operation](x, y);
}

/** The ways in which two cards can make one score. */
export const PAIR_SCORES = [
  'sum',
  'difference',
  'product',
  'quotient',
  'digits',
  'fraction',
] as const;
export type PairScore = (typeof PAIR_SCORES)[number];

/** Returns null where one card each is compared. */
export function pairScoreOf({ operation, score }: Rules): PairScore | null {
  const name = operation ?? score;
  return name === 'compare' || name === 'rank' ? null : name;
}

/** A card as a number in a sum. */
export function valueOf(card: Card): number {
  if (isNumber(card)) return card.number;
  const { rank } = card;
  if (rank === ACE) return 1;
  return rank === JOKER ? KING + 1 : rank;
}

/** The two numbers, in the order in which they are read. */
export function termsOf(up: Pile, { score }: Rules): readonly [number, number] {
  const [x = 0, y = 0] = up.map(valueOf);
  const swaps = (score === 'difference' && x < y) || (score === 'fraction' && x > y);
  return swaps ? [y, x] : [x, y];
}

/** Two cards as a sum, a difference, a product or a quotient. */
export function expressionIn(up: Pile, rules: Rules): Expression {
  const [x, y] = termsOf(up, rules);
  return { operation: pairScoreOf(rules) as Operation, x, y };
}
