// Once the winner is certain, the rest of the game can be played out at a press.
import { afterTurn } from '../../controller/play/cursor.ts';
import { isOver } from '../../controller/play/match.ts';
import type { Seat } from '../../rules/seats.ts';
import { candidatesIn, cleverPick } from './clever.ts';
import { goOf, type TacticsMatch } from './moves.ts';
import { certainWinner } from './rules.ts';
import { pickingAt } from './visible.ts';

/** Who can no longer be caught, in a game that is still going on. */
export function uncatchable(match: TacticsMatch): Seat | null {
  const { game, cursor } = match;
  return isOver(match) ? null : certainWinner(game.positionAfter(cursor.turn), game.rules);
}

/** Every pick that is left is made as Clever would. */
export function finish(match: TacticsMatch): TacticsMatch {
  if (uncatchable(match) === null) return match;
  let { game } = match;
  let { turn, made } = goOf(match);
  for (; !game.endingAfter(turn); turn++, made = 0)
    for (; made < game.orderAfter(turn).length; made++)
      game = game.withPick(turn, made, cleverPick(candidatesIn(pickingAt(game, turn, made))));
  return {
    ...match,
    game,
    cursor: afterTurn(game, turn),
    furthest: turn,
    skippedFrom: match.cursor.turn,
  };
}
