import { shuffle } from '../rules/deck.ts';
import { mostCards, type Ending } from '../rules/ending.ts';
import { Game } from '../rules/game.ts';
import { newStream } from '../rules/random.ts';
import { eachSeat, type Pair, type Seat } from '../rules/seats.ts';
import type { Link } from '../text/link.ts';
import { playerNames } from '../text/names.ts';
import { afterTurn, bothAreUp, isBetweenTurns, type Cursor } from './cursor.ts';
import { nextGame, type NextGame } from './settings.ts';

/** Two players at a game, and how far they have come. */
export interface Match {
  /** Tells two sittings at the same deal apart. */
  readonly id: string;
  readonly names: Pair<string>;
  readonly computer: boolean;
  readonly guessing: boolean;
  /** Whether the first answer was right, for each round that has had one, by "turn.round". */
  readonly guesses: Readonly<Record<string, boolean>>;
  readonly game: Game;
  /** Whether chance picked the deal. A chosen deal cannot set a record. */
  readonly random: boolean;
  readonly cursor: Cursor;
  /** The most turns that were ever finished, which is as far as Redo goes. */
  readonly furthest: number;
  /** "Stop here": the game ends at the cursor. */
  readonly stopped: boolean;
  /** Whether it has had a result. Only the first one counts. */
  readonly counted: boolean;
}

/** What the players ask for before the deal. */
export interface Request extends Link, NextGame {}

/** Returns a random deal number. */
export type Chance = () => number;

export const COMPUTER = 'Computer';

export function isComputer({ computer }: Pick<Match, 'computer'>, seat: Seat): boolean {
  return computer && seat === 1;
}

export function newMatch(request: Request, chance: Chance): Match {
  const { names, computer, guessing, dealNumber, piles, rules } = request;
  return {
    id: `${chance().toString(36)}-${chance().toString(36)}`,
    names: playerNames([names[0], computer ? COMPUTER : names[1]]),
    computer,
    guessing,
    guesses: {},
    game: new Game({ dealNumber: dealNumber ?? (piles ? 1 : chance()), piles, rules }),
    random: dealNumber === null && piles === null,
    cursor: afterTurn(0),
    furthest: 0,
    stopped: false,
    counted: false,
  };
}

export function endingOf({ game, cursor, stopped }: Match): Ending | null {
  if (stopped) return { reason: 'stopped', result: mostCards(game.pilesAfter(cursor.turn)) };
  return game.endingAfter(cursor.turn);
}

export function awaitsGuess({ guessing, cursor }: Match): boolean {
  return guessing && bothAreUp(cursor);
}

/** Whether a new game would throw some play away. */
export function isUnderWay(match: Match | null): match is Match {
  if (!match || endingOf(match)) return false;
  return match.furthest > 0 || !isBetweenTurns(match.cursor);
}

/** The same players, with a fresh shuffle, and the way of playing chosen for the next game. */
export function rematch({ names, computer }: Match, next: NextGame): Request {
  return { ...nextGame(next), names, computer, dealNumber: null, piles: null };
}

/** The way out of an endless deal: a new game, in which each keeps their cards but shuffles them. */
export function playOn(match: Match, chance: Chance): Request {
  const { game, cursor } = match;
  const piles = game.pilesAfter(cursor.turn);
  return {
    ...rematch(match, { ...match, rules: game.rules }),
    piles: eachSeat((seat) => shuffle(piles[seat], newStream(chance())).cards),
  };
}
