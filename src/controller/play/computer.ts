import { isBetweenTurns, noneAreUp, waitingFor } from './cursor.ts';
import type { Match } from './match.ts';
import { HISTORY_MOVES, isWaiting, type MatchChange } from './moves.ts';
import { flipOnTimer, type TimerParts } from './timer.ts';

/** A moment's thought before the computer flips. */
export const BEAT = 400;
/** The tab that is being played in goes first. If it has been closed, another steps in. */
export const AFTER_OTHER_TAB = 8 * BEAT;

/** Computers flip after every person has. With no person left to wait for, they play on. */
export function playForComputers(parts: TimerParts): void {
  flipOnTimer(parts, (match) => delayBeforeFlip(match, parts.controller.lastChange));
}

export function onlyComputersWait({ players, game, cursor }: Match): boolean {
  return waitingFor(game, cursor).every((seat) => players[seat].computer);
}

function delayBeforeFlip(match: Match, last: MatchChange['type']): number | null {
  const { game, cursor, stoppedAt } = match;
  const hasCards = waitingFor(game, cursor).length > 0 && !isWaiting(match);
  if (stoppedAt !== null || !hasCards || !onlyComputersWait(match)) return null;
  // After Undo, computers wait: they would only replay the turn that was taken back.
  if (HISTORY_MOVES.includes(last) && isBetweenTurns(cursor)) return null;
  if (last === 'follow') return AFTER_OTHER_TAB;
  return noneAreUp(cursor) ? 2 * BEAT : BEAT;
}
