// Tactics in a match: whose go it is, a pick, and where Undo and Redo go.
import { afterTurn, judge, lay, type Cursor } from '../../controller/play/cursor.ts';
import { isOver, type Match, type Move, type VariantMove } from '../../controller/play/match.ts';
import { flip, moveTo, standardMove } from '../../controller/play/moves.ts';
import type { Card } from '../../rules/card.ts';
import type { Round } from '../../rules/report.ts';
import type { Seat } from '../../rules/seats.ts';
import { candidatesIn } from './clever.ts';
import { openCards, TacticsGame } from './rules.ts';
import { pickingAt } from './visible.ts';

export interface TacticsMatch extends Match {
  readonly game: TacticsGame;
  /** Set once a pick has been taken back or changed. */
  readonly retried?: true;
}

/** A point between picks: so many turns are finished, and so many picks `made` in the next. */
export interface Go {
  readonly turn: number;
  readonly made: number;
}

/** What can be seen of one player's open cards. */
export interface OpenCards {
  /** Top card first. A card that has been picked leaves a gap, until the turn is decided. */
  readonly cards: readonly (Card | null)[];
  readonly isTheirGo: boolean;
  /** The places of the cards that tie with the best that is laid. */
  readonly matching: readonly number[];
  /** Whether nobody picks after them, so that a tie declares war. */
  readonly picksLast: boolean;
}

/** A pick by whoever's go it is. `place` counts their open cards from the top. */
export interface PickMove extends VariantMove {
  readonly place: number;
}

export function pickMove(place: number): PickMove {
  return { type: 'variant', place };
}

/** "Try again from here": it goes to a turn, and to just before a pick in it. */
export function retryMove({ turn, made }: Go): Move & Go {
  return { type: 'go-to', turn, made };
}

/** Undo and Redo go from pick to pick, and the rest is standard. */
export function tacticsMove(match: TacticsMatch, move: Move): Match {
  if (move.type === 'variant') return pick(match, (move as PickMove).place);
  if (match.stoppedAt !== null) return standardMove(match, move);
  if ('made' in move) return retry(match, cursorAt(match.game, move as Go));
  // A new match, so that a computer which was waiting for this looks again.
  if (move.type === 'play-on') return { ...match };
  if (move.type === 'undo') return retry(match, beforeUndo(match) ?? match.cursor);
  if (move.type === 'redo') return moveTo(match, beforeNextPick(match) ?? match.cursor);
  return standardMove(match, move);
}

/** Goes back to play again from there. */
function retry(match: TacticsMatch, cursor: Cursor): TacticsMatch {
  return cursor === match.cursor
    ? match
    : { ...(moveTo(match, cursor) as TacticsMatch), retried: true };
}

function pick(match: TacticsMatch, place: number): Match {
  const seat = pickerOf(match);
  if (seat === null || !openCardsOf(match, seat).cards[place]) return match;
  return flip(withPick(match, place), [seat]);
}

export function isTactics(match: Match): match is TacticsMatch {
  return match.game instanceof TacticsGame;
}

export function goOf({ game, cursor }: TacticsMatch): Go {
  const { turn, round, flipped } = cursor;
  return { turn, made: game.orderAfter(turn).filter((seat) => round > 0 || flipped[seat]).length };
}

/** Whose go it is. Null in a war, at the end, and in any other game. */
export function pickerOf(match: Match): Seat | null {
  if (!isTactics(match) || isOver(match)) return null;
  const { turn, made } = goOf(match);
  return match.game.orderAfter(turn)[made] ?? null;
}

/** Who picked last, in the turn that is on the table. */
export function lastPicker(match: TacticsMatch): Seat | null {
  const { turn, made } = goOf(match);
  if (made > 0) return match.game.orderAfter(turn)[made - 1] ?? null;
  return turn > 0 ? (match.game.orderAfter(turn - 1).at(-1) ?? null) : null;
}

/** Who has just declared a war, by matching the best card. */
export function declarerOf(match: Match): Seat | null {
  const { game, cursor } = match;
  if (!isTactics(match) || cursor.round !== 1) return null;
  const seat = lastPicker(match);
  return isTied(seat, game.turn(cursor.turn + 1)?.rounds[0]) ? seat : null;
}

function isTied(seat: Seat | null, round: Round | undefined): boolean {
  const leaders = round?.leaders ?? [];
  return leaders.length > 1 && leaders.some((leader) => leader === seat);
}

export function openCardsOf(match: TacticsMatch, seat: Seat): OpenCards {
  const { game } = match;
  const { turn, made } = goOf(match);
  const order = game.orderAfter(turn);
  const picked = game.picks[turn]?.slice(0, made)[order.indexOf(seat)];
  const open = openCards(game.positionAfter(turn).holdings[seat]);
  const isTheirGo = pickerOf(match) === seat;
  const candidates = isTheirGo ? candidatesIn(pickingAt(game, turn, made)) : [];
  const picksLast = seat === order.at(-1);
  const declares = (place: number): boolean =>
    isTied(seat, game.withPick(turn, made, place).turn(turn + 1)?.rounds[0]);
  return {
    cards: open.map((card, place) => (place === picked ? null : card)),
    isTheirGo,
    matching: candidates
      .filter(({ place, gapToLaid }) => (picksLast ? declares(place) : gapToLaid === 0))
      .map(({ place }) => place),
    picksLast,
  };
}

/** The pick that was made here before keeps what followed it, and any other cuts that off. */
export function withPick(match: TacticsMatch, place: number): TacticsMatch {
  const { turn, made } = goOf(match);
  const before = match.game.picks[turn]?.[made];
  if (before === place) return match;
  const game = match.game.withPick(turn, made, place);
  return { ...match, game, furthest: turn, ...(before !== undefined && { retried: true }) };
}

/** Where Undo goes: to where the game was finished from, or else to just before a person's last pick. */
export function beforeUndo(match: TacticsMatch): Cursor | null {
  if (match.skippedFrom !== null) return afterTurn(match.game, match.skippedFrom);
  const go = peoplesGoes(match).findLast((each) => isBefore(each, goOf(match)));
  return go ? cursorAt(match.game, go) : null;
}

/** Where Redo goes: to a person's next go, or else to after the last pick of all. */
export function beforeNextPick(match: TacticsMatch): Cursor | null {
  const { game, furthest } = match;
  const latest = { turn: furthest, made: game.picks[furthest]?.length ?? 0 };
  const go = [...peoplesGoes(match), latest].find((each) => isBefore(goOf(match), each));
  return go ? cursorAt(game, go) : null;
}

export function peoplesGoes({ game, players }: TacticsMatch): Go[] {
  return game.picks.flatMap((places, turn) =>
    game
      .orderAfter(turn)
      .slice(0, places.length)
      .flatMap((seat, made) => (players[seat].computer ? [] : [{ turn, made }])),
  );
}

function isBefore(go: Go, other: Go): boolean {
  return go.turn === other.turn ? go.made < other.made : go.turn < other.turn;
}

export function cursorAt(game: TacticsGame, { turn, made }: Go): Cursor {
  return judge(game, lay(game, afterTurn(game, turn), game.orderAfter(turn).slice(0, made)));
}
