import type { Participant } from '../../messages/players.ts';
import { mostCards, type Ending } from '../../rules/ending.ts';
import type { Game } from '../../rules/game.ts';
import type { BySeat, Seat } from '../../rules/seats.ts';
import type { Variant } from '../variant.ts';
import { isBetweenTurns, type Cursor } from './cursor.ts';

/** The players, their game, and how far they have come in it. */
export interface Match {
  /** Differs between two plays of the same deal. */
  readonly id: string;
  readonly players: BySeat<Participant>;
  readonly variant: Variant;
  readonly game: Game;
  /** Who chose the cards: chance, a deal number, a set-up, or the shuffle after an endless deal. */
  readonly origin: 'random' | 'number' | 'piles' | 'played-on';
  readonly cursor: Cursor;
  /** The most turns that were ever finished. */
  readonly furthest: number;
  /** Straight after "Skip to end", the turn that it began from, for Undo to go back to. */
  readonly skippedFrom: number | null;
  /** "Stop here": the turn after which the game ends, wherever the cursor has been moved since. */
  readonly stoppedAt: number | null;
}

/** Something that a player asks of the match. */
export type Move =
  | { readonly type: 'flip'; readonly seats: readonly Seat[] }
  /** The two halves of a flip, for going one step at a time. */
  | { readonly type: 'lay' | 'judge' }
  | { readonly type: 'undo' | 'redo' | 'skip' | 'stop' }
  /** Withdraws a stop, and goes on from the cursor. */
  | { readonly type: 'play-on' }
  | { readonly type: 'go-to'; readonly turn: number }
  | VariantMove;

/** A move that only the match's variant understands. The variant adds the details. */
export interface VariantMove {
  readonly type: 'variant';
}

/** How the game ends, if it does so at the cursor. */
export function endingOf(match: Match): Ending | null {
  return endingAt(match, match.cursor.turn);
}

export function endingAt({ game, stoppedAt }: Match, turn: number): Ending | null {
  if (turn !== stoppedAt) return game.endingAfter(turn);
  return { reason: 'stopped', result: mostCards(game.pilesAfter(turn)) };
}

/** Whether no card can be played: the game has ended at the cursor, or is stopped and being looked back on. */
export function isOver(match: Match): boolean {
  return match.stoppedAt !== null || endingOf(match) !== null;
}

export function isStopped({ cursor, stoppedAt }: Match): boolean {
  return cursor.turn === stoppedAt;
}

/** The turn whose ending counts, wherever the cursor is: a real end, or else a stop, or else "endless". */
export function countedAt({ game, furthest, stoppedAt }: Match): number | null {
  const ending = game.endingAfter(furthest);
  if (ending && ending.result !== 'endless') return furthest;
  return stoppedAt ?? (ending ? furthest : null);
}

/** As far as Redo and the timeline go. */
export function lastTurn({ furthest, stoppedAt }: Match): number {
  return stoppedAt ?? furthest;
}

export function hasBegun({ furthest, cursor }: Match): boolean {
  return furthest > 0 || !isBetweenTurns(cursor);
}

/** Whether a new game would throw some play away. A game that has ended is finished, wherever the cursor is. */
export function isUnderWay(match: Match | null): boolean {
  return !!match && hasBegun(match) && countedAt(match) === null;
}
