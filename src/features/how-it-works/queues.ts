// Where every card is, at a place in a game for two.
import { isBetweenTurns, type Cursor } from '../../controller/play/cursor.ts';
import type { Card, Pile } from '../../rules/card.ts';
import type { Game } from '../../rules/game.ts';
import type { Play } from '../../rules/report.ts';
import { mapSeats, type BySeat } from '../../rules/seats.ts';

export interface Queue {
  /** Top card first. */
  readonly pile: Pile;
  /** The player's cards on the table, in the order laid. */
  readonly laid: Pile;
  readonly faceDown: Pile;
}

/** While the cards are dealt, `dealt` is how many each player has so far. */
export function queuesAt(game: Game, cursor: Cursor, dealt?: BySeat<number>): BySeat<Queue> {
  return mapSeats(game.pilesAfter(cursor.turn), (pile, seat): Queue => {
    // Each card is dealt on top of the last, so a pile grows from its bottom.
    if (dealt) return { pile: pile.slice(pile.length - dealt[seat]), laid: [], faceDown: [] };

    const last = isBetweenTurns(cursor) ? game.turn(cursor.turn) : undefined;
    if (last?.taker === null)
      return { pile, ...onTable(last.rounds.map(({ plays }) => plays[seat])) };

    const done = cursor.round + (cursor.flipped[seat] ? 1 : 0);
    const rounds = game.turn(cursor.turn + 1)?.rounds.slice(0, done) ?? [];
    const table = onTable(rounds.map(({ plays }) => plays[seat]));
    return { pile: pile.slice(table.laid.length), ...table };
  });
}

function onTable(plays: readonly (Play | null)[]): Omit<Queue, 'pile'> {
  const laid = plays.flatMap((play) => play?.laid ?? []);
  const isUp = (card: Card): boolean => plays.some((play) => play?.up.includes(card));
  return { laid, faceDown: laid.filter((card) => !isUp(card)) };
}
