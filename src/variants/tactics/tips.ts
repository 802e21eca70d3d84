// Advice for a player's first games. Each tip is given once a game, when it first applies.
import { candidatesIn, leadOf } from './clever.ts';
import { goOf, pickerOf, type TacticsMatch } from './moves.ts';
import { pickingAt, type Picking } from './visible.ts';

export type Tip = 'winCheaply' | 'warWhenBehind' | 'warWhenAhead';

export const GAMES_WITH_TIPS = 3;

/** The tip for whoever's go it is. The first turn has none, since it has other things to say. */
export function tipFor(match: TacticsMatch): Tip | null {
  const { game } = match;
  const seat = pickerOf(match);
  const tipAt = (turn: number): Tip | null => {
    const made = seat === null ? -1 : game.orderAfter(turn).indexOf(seat);
    return turn > 0 && made >= 0 ? tipIn(pickingAt(game, turn, made)) : null;
  };
  const { turn } = goOf(match);
  const tip = tipAt(turn);
  for (let earlier = 0; earlier < turn; earlier++) if (tipAt(earlier) === tip) return null;
  return tip;
}

function tipIn(picking: Picking): Tip | null {
  const candidates = candidatesIn(picking);
  const winners = new Set(candidates.filter(({ gap }) => gap > 0).map(({ worth }) => worth));
  const picksLast = picking.made === picking.order.length - 1;
  const canDeclare = picksLast && candidates.length > 1 && candidates.some(({ gap }) => gap === 0);
  const lead = leadOf(picking);
  if (canDeclare && lead > 0) return 'warWhenAhead';
  if (canDeclare && lead < 0 && winners.size === 0) return 'warWhenBehind';
  return winners.size > 1 ? 'winCheaply' : null;
}
