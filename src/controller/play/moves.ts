import { seatsFor, type Seat } from '../../rules/seats.ts';
import {
  awaitsAnswer,
  nextQuestion,
  withReply,
  type Reply,
} from '../../variants/maths/questions.ts';
import {
  beforeLastPick,
  beforeNextPick,
  isTactics,
  openCardsOf,
  pickerOf,
  withPick,
} from '../../variants/tactics/moves.ts';
import { afterTurn, isBetweenTurns, judge, lay, type Cursor } from './cursor.ts';
import { endingOf, isStopped, lastTurn, type Match } from './match.ts';

/** Something that a player asks of the match in hand. */
export type Move =
  | { readonly type: 'flip'; readonly seats: readonly Seat[] }
  /** The two halves of a flip, for going one step at a time. */
  | { readonly type: 'lay' | 'judge' }
  | { readonly type: 'undo' | 'redo' | 'skip' | 'stop' }
  | { readonly type: 'go-to'; readonly turn: number }
  /** In Tactics, by whoever's go it is. */
  | { readonly type: 'pick'; readonly place: number }
  | Reply;

/** "deal" brings a new match, "resume" a saved one, and "follow" another tab's latest move. */
export type Command = Move | { readonly type: 'deal' | 'resume' | 'follow'; readonly match: Match };

/** The moves that go to a place in the game without playing there. */
export const HISTORY_MOVES: readonly Command['type'][] = ['undo', 'redo', 'go-to'];

/** The match after a move. A move that does nothing returns the very same match. */
export function applyMove(match: Match, move: Move): Match {
  return canMove(match, move.type) ? makeMove(match, move) : match;
}

export function canMove(match: Match, type: Move['type']): boolean {
  switch (type) {
    case 'flip':
    case 'lay':
    case 'judge':
      return !endingOf(match) && !awaitsAnswer(match) && pickerOf(match) === null;
    case 'pick':
      return pickerOf(match) !== null;
    case 'undo':
      return isStopped(match) || undoneTo(match) !== null;
    case 'redo':
      return redoneTo(match) !== null;
    case 'skip':
      return !endingOf(match) && isSkippable(match);
    case 'stop':
      return !endingOf(match) && match.cursor.turn > 0;
    case 'go-to':
      return true;
    case 'guess':
    case 'answer':
      return awaitsAnswer(match);
  }
}

export function isSkippable(match: Match): boolean {
  return !match.practice && !isTactics(match);
}

function makeMove(match: Match, move: Move): Match {
  const { game, cursor } = match;
  switch (move.type) {
    case 'flip':
      return judgeUnlessAsking(moveTo(match, lay(game, cursor, move.seats)));
    case 'lay':
      return moveTo(match, lay(game, cursor, seatsFor(game.rules.players)));
    case 'judge':
      return moveTo(match, judge(game, cursor));
    case 'pick':
      return pick(match, move.place);
    case 'undo':
      if (isStopped(match)) return { ...match, stoppedAt: null };
      return moveTo(match, undoneTo(match) ?? cursor);
    case 'redo':
      return lookAt(match, redoneTo(match) ?? cursor);
    case 'skip':
      return { ...moveTo(match, afterTurn(game, game.finish().turns)), skippedFrom: cursor.turn };
    case 'stop':
      // In mid-turn, the cards on the table go back to their owners.
      return { ...moveTo(match, afterTurn(game, cursor.turn)), stoppedAt: cursor.turn };
    case 'go-to':
      return lookAt(match, afterTurn(game, Math.max(0, Math.min(move.turn, lastTurn(match)))));
    case 'guess':
    case 'answer':
      return judgeUnlessAsking(withReply(match, move));
  }
}

function judgeUnlessAsking(match: Match): Match {
  return awaitsAnswer(match) ? match : moveTo(match, judge(match.game, match.cursor));
}

function pick(match: Match, place: number): Match {
  const seat = pickerOf(match);
  if (!isTactics(match) || seat === null || !openCardsOf(match, seat).cards[place]) return match;
  return makeMove(withPick(match, place), { type: 'flip', seats: [seat] });
}

/** Undo takes back a skip, the cards laid so far in a turn, or else the last turn. */
function undoneTo(match: Match): Cursor | null {
  const { game, cursor, skippedFrom } = match;
  if (isTactics(match)) return beforeLastPick(match);
  const turn = skippedFrom ?? (isBetweenTurns(cursor) ? cursor.turn - 1 : cursor.turn);
  return turn >= 0 ? afterTurn(game, turn) : null;
}

function redoneTo(match: Match): Cursor | null {
  const { game, cursor, stoppedAt } = match;
  if (isTactics(match) && stoppedAt === null) return beforeNextPick(match);
  return cursor.turn < lastTurn(match) ? afterTurn(game, cursor.turn + 1) : null;
}

/** Looking back, or forward again, leaves a stop in force. */
function lookAt(match: Match, cursor: Cursor): Match {
  return { ...moveTo(match, cursor), stoppedAt: match.stoppedAt };
}

function moveTo(match: Match, cursor: Cursor): Match {
  if (cursor === match.cursor) return match;
  return {
    ...match,
    cursor,
    furthest: Math.max(match.furthest, cursor.turn),
    skippedFrom: null,
    stoppedAt: null,
    practice: nextQuestion(match.practice),
  };
}
