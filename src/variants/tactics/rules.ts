// Tactics. A pick only moves an open card to the top of its pile, and then the turn is an ordinary one.
import type { Pile } from '../../rules/card.ts';
import type { Position, Setup } from '../../rules/dealing.ts';
import { Game } from '../../rules/game.ts';
import type { Holding } from '../../rules/holding.ts';
import type { Rules } from '../../rules/house-rules.ts';
import type { Turn } from '../../rules/report.ts';
import { mapSeats, seatsFor, type Seat } from '../../rules/seats.ts';
import { playTurn } from '../../rules/turn.ts';

export const TACTICS = { choose: 3, 'won-cards': 'kept', score: 'rank' } as const;

export interface TacticsRules extends Rules {
  /** How many cards lie open, to be picked from. */
  readonly choose?: 3;
}

/** For each turn, the place among the open cards of each pick, the leader's first. */
export type Picks = readonly (readonly number[])[];

export function openCards({ hand }: Holding): Pile {
  return hand.slice(0, TACTICS.choose);
}

/** Everyone who can flip, going round from the leader. */
export function pickingOrder({ holdings }: Position, leader: number): Seat[] {
  const seats = seatsFor(holdings.length);
  const round = [...seats.slice(leader), ...seats.slice(0, leader)];
  return round.filter((seat) => holdings[seat].hand.length > 0);
}

export function withCardOnTop(position: Position, picker: Seat, place: number): Position {
  const holdings = mapSeats(position.holdings, ({ hand, won }, seat) => ({
    hand: seat === picker ? hand.slice(place, place + 1).concat(hand.toSpliced(place, 1)) : hand,
    won,
  }));
  return { ...position, holdings };
}

/** A set-up and its picks so far. Beyond those, everyone is taken to play their top card. */
export class TacticsGame extends Game {
  constructor(
    setup: Setup,
    readonly picks: Picks = [],
    private readonly played: readonly Turn[] = [],
  ) {
    super(setup);
  }

  /** Who picks in the turn after so many. Whoever took the last table leads. */
  orderAfter(turns: number): Seat[] {
    const firstLeader = (this.setup.dealNumber - 1) % this.rules.players;
    return pickingOrder(this.positionAfter(turns), this.turn(turns)?.taker ?? firstLeader);
  }

  /** The position in that turn, once so many picks have been `made`. */
  pickedAfter(turns: number, made = Infinity): Position {
    const places = this.picks[turns] ?? [];
    return this.orderAfter(turns)
      .slice(0, made)
      .reduce(
        (position, seat, go) => withCardOnTop(position, seat, places[go] ?? 0),
        this.positionAfter(turns),
      );
  }

  /** The game in which that is the next pick, and the last so far. */
  withPick(turns: number, made: number, place: number): TacticsGame {
    const places = [...(this.picks[turns] ?? []).slice(0, made), place];
    return new TacticsGame(this.setup, [...this.picks.slice(0, turns), places], this.turns(turns));
  }

  protected override play(turns: number): Turn {
    return this.played[turns] ?? playTurn(this.pickedAfter(turns), this.rules);
  }
}

/** Whoever has won more than half of the cards cannot be caught, unless a short war can still make it a draw. */
export function certainWinner({ holdings }: Position, rules: Rules): Seat | null {
  const cards = holdings.reduce((count, { hand, won }) => count + hand.length + won.length, 0);
  const seat = holdings.findIndex(({ won }) => won.length > cards / 2);
  return seat >= 0 && rules['short-war'] !== 'draw' ? (seat as Seat) : null;
}
