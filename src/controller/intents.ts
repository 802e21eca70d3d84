import type { Seat } from '../rules/seats.ts';
import { judge, lay, type Cursor } from './cursor.ts';
import type { Match } from './match.ts';

/** Something that a player asks of the match in hand. */
export type Move = { readonly type: 'flip'; readonly seats: readonly Seat[] };

export type Intent = Move | { readonly type: 'deal'; readonly match: Match };

/** The match after a move. A move that does nothing returns the very same match. */
export function applyMove(match: Match, move: Move): Match {
  const { game, cursor } = match;
  return moveTo(match, judge(game, lay(game, cursor, move.seats)));
}

function moveTo(match: Match, cursor: Cursor): Match {
  return cursor === match.cursor ? match : { ...match, cursor };
}
