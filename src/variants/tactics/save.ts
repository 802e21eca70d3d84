import { InputError } from '../../formats/input-error.ts';
import type { Game } from '../../rules/game.ts';
import type { SavedGame } from '../../storage/current.ts';
import { gameOf, matchAt, type StoredVariant } from '../../storage/saved-game.ts';
import { cursorAt, goOf, type TacticsMatch } from './moves.ts';
import { openCards, TACTICS, TacticsGame } from './rules.ts';

export const tacticsSave: StoredVariant['save'] = {
  write: ({ game, retried }: TacticsMatch) => ({
    picks: game.picks.map((places) => [...places]),
    ...(retried && { retried }),
  }),
  read(saved, variant) {
    const match = matchAt(saved, variant, () => gameOfPicks(saved)) as TacticsMatch;
    if (!followsPicks(match)) throw new InputError({ code: 'unreachable' });
    return { ...match, ...(saved.retried && { retried: true }) };
  },
};

function gameOfPicks(saved: SavedGame): Game {
  const { rules, ask, facts, picks } = saved;
  if (
    !picks ||
    facts ||
    ask !== 'nothing' ||
    rules.score !== TACTICS.score ||
    rules['won-cards'] !== TACTICS['won-cards']
  )
    throw new InputError({ code: 'bad-field', field: 'game.picks' });
  return new TacticsGame({ ...gameOf(saved).setup, rules: { ...rules, ...TACTICS } }, picks);
}

/** Every finished turn has all its picks, each of an open card, and the cursor is not past the last. */
function followsPicks(match: TacticsMatch): boolean {
  const { game, cursor, furthest } = match;
  const arePossible = game.picks.every((places, turn) => {
    const order = game.turn(turn + 1) ? game.orderAfter(turn) : [];
    const { holdings } = game.positionAfter(turn);
    const open = order.map((seat) => openCards(holdings[seat]).length);
    const isWhole = turn === furthest || places.length === order.length;
    return isWhole && places.every((place, go) => place < (open[go] ?? 0));
  });
  const go = goOf(match);
  const isInOrder =
    cursor.round > 0 || String(cursorAt(game, go).flipped) === String(cursor.flipped);
  const isPicked = go.made <= (game.picks[go.turn]?.length ?? 0);
  return (
    arePossible && isInOrder && isPicked && [furthest, furthest + 1].includes(game.picks.length)
  );
}
