// What each move does to a match. These are pure functions, and a match is never changed in place.
import { seatsFor, type Seat } from '../../rules/seats.ts';
import { afterTurn, isBetweenTurns, judge, lay, type Cursor } from './cursor.ts';
import { isOver, isStopped, lastTurn, type Match, type Move } from './match.ts';

/** A move, or a whole match: "deal" brings a new one, "resume" a saved one, and "follow" another tab's. */
export type MatchChange =
  Move | { readonly type: 'deal' | 'resume' | 'follow'; readonly match: Match };

/** The moves that go to a place in the game without playing there. */
export const HISTORY_MOVES: readonly MatchChange['type'][] = ['undo', 'redo', 'go-to'];

/** Returns the match after a move, or the very same match if the move does nothing. */
export function applyMove(match: Match, move: Move): Match {
  return match.variant.move?.(match, move) ?? standardMove(match, move);
}

export function standardMove(match: Match, move: Move): Match {
  const { game, cursor } = match;
  switch (move.type) {
    case 'flip':
      return canFlip(match) ? flip(match, move.seats) : match;
    case 'lay':
      return canFlip(match) ? moveTo(match, lay(game, cursor, seatsFor(4))) : match;
    case 'judge':
      return canFlip(match) ? judgeIfReady(match) : match;
    case 'undo':
      return undo(match);
    case 'redo':
      return cursor.turn < lastTurn(match)
        ? moveTo(match, afterTurn(game, cursor.turn + 1))
        : match;
    case 'go-to':
      return moveTo(match, afterTurn(game, Math.max(0, Math.min(move.turn, lastTurn(match)))));
    case 'skip':
      if (!canMove(match, 'skip')) return match;
      return { ...moveTo(match, afterTurn(game, game.finish().turns)), skippedFrom: cursor.turn };
    case 'stop':
      if (isOver(match) || cursor.turn === 0) return match;
      // In mid-turn, the cards on the table go back to their owners.
      return { ...moveTo(match, afterTurn(game, cursor.turn)), stoppedAt: cursor.turn };
    case 'play-on':
      return match.stoppedAt === null ? match : { ...match, stoppedAt: null };
    case 'variant':
      return match;
  }
}

/** Whether a button would do anything. Skip is not tried out, since that would play the whole game. */
export function canMove(match: Match, type: 'undo' | 'redo' | 'skip' | 'stop'): boolean {
  if (type === 'skip') return !isOver(match) && isSkippable(match);
  return applyMove(match, { type }) !== match;
}

export function isSkippable(match: Match): boolean {
  return match.variant.canSkip?.(match) ?? true;
}

export function isWaiting(match: Match): boolean {
  return match.variant.isWaiting?.(match) ?? false;
}

function canFlip(match: Match): boolean {
  return !isOver(match) && !isWaiting(match);
}

/** The seats lay their cards. Once the last card is up, the same move compares them. */
export function flip(match: Match, seats: readonly Seat[]): Match {
  return judgeIfReady(moveTo(match, lay(match.game, match.cursor, seats)));
}

export function judgeIfReady(match: Match): Match {
  return isWaiting(match) ? match : moveTo(match, judge(match.game, match.cursor));
}

/** Takes back a stop, a skip, the cards laid so far in a turn, or else the last turn. */
function undo(match: Match): Match {
  const { game, cursor, skippedFrom } = match;
  if (isStopped(match)) return { ...match, stoppedAt: null };
  const turn = skippedFrom ?? (isBetweenTurns(cursor) ? cursor.turn - 1 : cursor.turn);
  return turn < 0 ? match : moveTo(match, afterTurn(game, turn));
}

export function moveTo(match: Match, cursor: Cursor): Match {
  if (cursor === match.cursor) return match;
  const furthest = Math.max(match.furthest, cursor.turn);
  return { ...match, cursor, furthest, skippedFrom: null };
}
