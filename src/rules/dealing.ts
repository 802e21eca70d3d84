import type { Pile } from './card.ts';
import { newDeck, shuffle } from './deck.ts';
import type { HouseRules } from './house-rules.ts';
import { newStream, type Stream } from './random.ts';
import { eachSeat, type Pair } from './seats.ts';

/** All that fixes a game. War has no decisions, so the rest follows from this. */
export interface Setup {
  readonly dealNumber: number;
  /** Piles to start from, or null to shuffle and deal a new deck. */
  readonly piles: Pair<Pile> | null;
  readonly rules: HouseRules;
}

/** The game between two turns. */
export interface Position {
  readonly piles: Pair<Pile>;
  readonly stream: Stream;
}

/** One card to each player in turn, player 1 first. The card dealt last ends on top. */
export function deal(deck: Pile): Pair<Pile> {
  return eachSeat((seat) => deck.filter((_, place) => place % 2 === seat).reverse());
}

export function startingPosition({ dealNumber, piles, rules }: Setup): Position {
  if (piles) return { piles, stream: newStream(dealNumber) };
  const { cards, stream } = shuffle(newDeck(rules.deck), newStream(dealNumber));
  return { piles: deal(cards), stream };
}

export function pileSizes(piles: Pair<Pile>): Pair<number> {
  return [piles[0].length, piles[1].length];
}
