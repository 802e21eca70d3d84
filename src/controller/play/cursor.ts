import type { Game } from '../../rules/game.ts';
import type { Round } from '../../rules/report.ts';
import { eachSeat, mapSeats, seatsWhere, type BySeat, type Seat } from '../../rules/seats.ts';

/** A place in a game. With every seat flipped, the cards are up but not yet compared. */
export interface Cursor {
  /** How many turns are finished. */
  readonly turn: number;
  /** 0 for the opening flip of the next turn, 1 for its first war, and so on. */
  readonly round: number;
  readonly flipped: BySeat<boolean>;
}

export function afterTurn({ rules }: Game, turn: number): Cursor {
  return { turn, round: 0, flipped: eachSeat(rules.players, () => false) };
}

export function isBetweenTurns(cursor: Cursor): boolean {
  return cursor.round === 0 && noneAreUp(cursor);
}

/** Whether a war has been called, and nobody has yet laid a card for it. */
export function isWarCalled(cursor: Cursor): boolean {
  return cursor.round > 0 && noneAreUp(cursor);
}

export function noneAreUp({ flipped }: Cursor): boolean {
  return !flipped.includes(true);
}

export function allAreUp({ flipped }: Cursor): boolean {
  return !flipped.includes(false);
}

/** Undefined once the game is over. */
export function roundAt(game: Game, { turn, round }: Cursor): Round | undefined {
  return game.turn(turn + 1)?.rounds[round];
}

/** The players who still have cards to lay in this round. */
export function waitingFor(game: Game, cursor: Cursor): Seat[] {
  const round = roundAt(game, cursor);
  return seatsWhere(cursor.flipped, (flipped, seat) => !flipped && round?.plays[seat]?.laid.length);
}

/** Marks seats as flipped. A player with nothing to lay is marked along with the first who lays. */
export function lay(game: Game, cursor: Cursor, seats: readonly Seat[]): Cursor {
  const waiting = waitingFor(game, cursor);
  if (!seats.some((seat) => waiting.includes(seat))) return cursor;
  return {
    ...cursor,
    flipped: mapSeats(cursor.flipped, (_, seat) => seats.includes(seat) || !waiting.includes(seat)),
  };
}

/** Once all the cards are up, moves on to the war or to the end of the turn. */
export function judge(game: Game, cursor: Cursor): Cursor {
  if (!allAreUp(cursor)) return cursor;
  const war = { ...afterTurn(game, cursor.turn), round: cursor.round + 1 };
  return roundAt(game, war) ? war : afterTurn(game, cursor.turn + 1);
}
