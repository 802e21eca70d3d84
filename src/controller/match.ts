import type { Ending } from '../rules/ending.ts';
import { Game } from '../rules/game.ts';
import type { Pair } from '../rules/seats.ts';
import type { Link } from '../text/link.ts';
import { playerNames } from '../text/names.ts';
import { afterTurn, type Cursor } from './cursor.ts';

/** Two players at a game, and how far they have come. */
export interface Match {
  /** Tells two sittings at the same deal apart. */
  readonly id: string;
  readonly names: Pair<string>;
  readonly game: Game;
  readonly cursor: Cursor;
}

/** What the players ask for before the deal. */
export interface Request extends Link {
  readonly names: Pair<string>;
}

/** Returns a random deal number. */
export type Chance = () => number;

export function newMatch({ names, dealNumber, piles, rules }: Request, chance: Chance): Match {
  return {
    id: `${chance().toString(36)}-${chance().toString(36)}`,
    names: playerNames(names),
    game: new Game({ dealNumber: dealNumber ?? (piles ? 1 : chance()), piles, rules }),
    cursor: afterTurn(0),
  };
}

export function endingOf({ game, cursor }: Match): Ending | null {
  return game.endingAfter(cursor.turn);
}

/** The same players and rules, with a fresh shuffle. */
export function rematch({ names, game }: Match): Request {
  return { names, rules: game.rules, dealNumber: null, piles: null };
}
