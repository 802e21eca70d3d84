// The report of a turn. The table, the narration and the flowchart all read it.
import type { Pile } from './card.ts';
import type { Position } from './dealing.ts';
import { seatsWhere, type BySeat, type Seat } from './seats.ts';

/** One player's part in a round. */
export interface Play {
  /** The cards that they add to the table, in order. */
  readonly laid: Pile;
  /** The last of those, or if they laid none, the cards that they already had face up. */
  readonly up: Pile;
  readonly score: number;
  /** How many cards they have left to play. */
  readonly toPlay: number;
  /** Whether they shuffled their won pile to lay these. */
  readonly reshuffled: boolean;
}

/** One comparison: the opening flip of a turn, or one war. */
export interface Round {
  /** Null for a player who is not in this round. */
  readonly plays: BySeat<Play | null>;
  /** The seats with the best score. More than one is a tie. */
  readonly leaders: readonly Seat[];
}

export interface Turn {
  readonly rounds: readonly Round[];
  /** Null if nobody takes the table, which ends the game. */
  readonly taker: Seat | null;
  /** Each player's cards at stake, in the order laid. */
  readonly table: BySeat<Pile>;
  /** The players who began this turn, and have too few cards for another. */
  readonly out: readonly Seat[];
  readonly after: Position;
}

export function playersIn({ plays }: Round): Seat[] {
  return seatsWhere(plays, (play) => play);
}

/** A seat's part in a round that it is known to be in. */
export function playOf({ plays }: Round, seat: Seat): Play {
  return plays[seat] as Play;
}

export function lastRound({ rounds }: Turn): Round {
  return rounds[rounds.length - 1] as Round;
}

/** Every tie counts, even one that cannot be fought. */
export function warsIn({ rounds }: Turn): number {
  return rounds.filter(({ leaders }) => leaders.length > 1).length;
}

export function cardsAtStake({ table }: Turn): number {
  return table.reduce((sum, cards) => sum + cards.length, 0);
}
