// Sharp's search, which Review uses too: guess how the unseen cards lie, and play the game out.
import type { Position } from '../../rules/dealing.ts';
import { shuffle } from '../../rules/deck.ts';
import { endingDetector } from '../../rules/ending.ts';
import type { Stream } from '../../rules/random.ts';
import { mapSeats, type Seat } from '../../rules/seats.ts';
import { playTurn } from '../../rules/turn.ts';
import { cleverPick, candidatesIn } from './clever.ts';
import { certainWinner, pickingOrder, withCardOnTop } from './rules.ts';
import type { Picking, VisibleState } from './visible.ts';

/** Yields guesses without end. Each says whether the picker goes on to win the game with the card in a place. */
export function* playouts(visible: VisibleState): Generator<(place: number) => boolean, never> {
  let { stream } = visible.position;
  for (;;) {
    const position = imagine(visible, stream);
    stream = position.stream;
    yield (place) => winsWith({ ...visible, position }, place);
  }
}

/** One way that the unseen cards might lie. */
function imagine({ position, unseen, faceDown }: VisibleState, from: Stream): Position {
  const { cards, stream } = shuffle(unseen, from);
  const left = [...cards];
  const holdings = mapSeats(position.holdings, ({ hand, won }, seat) => ({
    hand: hand.concat(left.splice(0, faceDown[seat])),
    won,
  }));
  return { holdings, stream };
}

/** Whether the picker wins the game, if they make this pick and all are Clever after it. */
function winsWith(start: Picking, place: number): boolean {
  const { rules } = start;
  const endingAfter = endingDetector(start.position, rules);
  let picking = afterPick(start, place);
  for (;;) {
    while (picking.made < picking.order.length)
      picking = afterPick(picking, cleverPick(candidatesIn(picking)));
    const [turn, turns] = [playTurn(picking.position, rules), picking.turns + 1];
    const ending = endingAfter(turn, turns);
    if (ending) return ending.result === start.order[start.made];
    const winner = certainWinner(turn.after, rules);
    if (winner !== null) return winner === start.order[start.made];
    const order = pickingOrder(turn.after, turn.taker as Seat);
    picking = { rules, position: turn.after, order, turns, made: 0 };
  }
}

function afterPick({ rules, position, order, turns, made }: Picking, place: number): Picking {
  const picked = withCardOnTop(position, order[made] as Seat, place);
  return { rules, position: picked, order, turns, made: made + 1 };
}
