// All that the computer knows in Tactics: what a person at the table could know, and no more.
import { heightOf, highestFirst, type Pile } from '../../rules/card.ts';
import type { Position } from '../../rules/dealing.ts';
import { newDeck } from '../../rules/deck.ts';
import type { Rules } from '../../rules/house-rules.ts';
import { newStream } from '../../rules/random.ts';
import { mapSeats, type BySeat, type Seat } from '../../rules/seats.ts';
import { openCards, type TacticsGame } from './rules.ts';

/** Somebody is about to pick. Those before them in the order have their picks on top. */
export interface Picking {
  readonly rules: Rules;
  readonly position: Position;
  readonly order: readonly Seat[];
  /** How many turns are finished, and how many picks have been made in this one. */
  readonly turns: number;
  readonly made: number;
}

/** Each hand in its position is just the open cards, and its stream is the computer's own. */
export interface VisibleState extends Picking {
  /** How many cards each player has face down. */
  readonly faceDown: BySeat<number>;
  /** The cards that have not been seen, in order of rank. Some may not have been dealt. */
  readonly unseen: Pile;
}

/** The real position, with its face-down cards. It is for code that reads only the open ones. */
export function pickingAt(game: TacticsGame, turns: number, made: number): Picking {
  const [position, order] = [game.pickedAfter(turns, made), game.orderAfter(turns)];
  return { rules: game.rules, position, order, turns, made };
}

export function visibleState(game: TacticsGame, turns: number, made: number): VisibleState {
  const { dealNumber, piles, rules } = game.setup;
  const picking = pickingAt(game, turns, made);
  const real = picking.position.holdings;
  const holdings = mapSeats(real, (holding) => ({ hand: openCards(holding), won: holding.won }));

  const unseen = highestFirst(piles?.flat() ?? newDeck(rules));
  for (const seen of holdings.flatMap(({ hand, won }) => [...hand, ...won])) {
    const place = unseen.findIndex((card) => heightOf(card) === heightOf(seen));
    unseen.splice(place, 1);
  }
  // A stream for each go, so that Undo and a reload bring the same pick.
  const stream = newStream(dealNumber ^ ((turns * rules.players + made + 1) << 24));
  return {
    ...picking,
    position: { holdings, stream },
    faceDown: mapSeats(real, ({ hand }, seat) => hand.length - holdings[seat].hand.length),
    unseen,
  };
}
