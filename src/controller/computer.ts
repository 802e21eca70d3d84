import { waitingFor } from './cursor.ts';
import { flipByItself, type PaceParts } from './pace.ts';

/** Long enough for the player's own card to land. */
export const BEAT = 600;

/** The computer is player 2. It waits for player 1, so it never flips first. */
export function playForComputer(parts: PaceParts): void {
  flipByItself(parts, [1], ({ computer, game, cursor }) =>
    computer && waitingFor(game, cursor)[0] === 1 ? BEAT : null,
  );
}
