import type { Pile } from './card.ts';
import { newDeck, shuffle } from './deck.ts';
import type { Holding } from './holding.ts';
import { cardsUp, type Rules } from './house-rules.ts';
import { newStream, type Stream } from './random.ts';
import { eachSeat, mapSeats, type BySeat } from './seats.ts';

/** All that fixes a game. The standard game has no decisions, so the rest follows from this. */
export interface Setup {
  readonly dealNumber: number;
  /** A pile for each player to start from, or null to shuffle and deal a new deck. */
  readonly piles: BySeat<Pile> | null;
  readonly rules: Rules;
}

/** The game between two turns. */
export interface Position {
  readonly holdings: BySeat<Holding>;
  readonly stream: Stream;
}

/** Everyone gets the same. Three players get an even number: with 17 each, many deals never end. */
export function handSize(cards: number, players: number): number {
  const share = Math.floor(cards / players);
  return players === 3 ? share - (share % 2) : share;
}

/** How many cards of the deck are not dealt. */
export function cardsLeftOver(rules: Rules): number {
  const cards = newDeck(rules).length;
  return cards - rules.players * handSize(cards, rules.players);
}

/** How many turns a dealt hand lasts, if there is no war. */
export function turnsOnceThrough(rules: Rules): number {
  return Math.floor(handSize(newDeck(rules).length, rules.players) / cardsUp(rules));
}

/** One card to each player in turn, player 1 first. The card dealt last ends on top. */
export function deal(deck: Pile, players: number): BySeat<Pile> {
  const dealt = deck.slice(0, players * handSize(deck.length, players));
  return eachSeat(players, (seat) =>
    dealt.filter((_, place) => place % players === seat).reverse(),
  );
}

export function startingPosition({ dealNumber, piles, rules }: Setup): Position {
  const withHands = (hands: BySeat<Pile>, stream: Stream): Position => ({
    holdings: mapSeats(hands, (hand) => ({ hand, won: [] })),
    stream,
  });
  if (piles) return withHands(piles, newStream(dealNumber));
  const { cards, stream } = shuffle(newDeck(rules), newStream(dealNumber));
  return withHands(deal(cards, rules.players), stream);
}

export function pileSizes(piles: BySeat<Pile>): BySeat<number> {
  return mapSeats(piles, (pile) => pile.length);
}
