import { heightOf, type Pile } from './card.ts';
import type { Position } from './dealing.ts';
import { cardsHeld, cardsToPlay } from './holding.ts';
import { cardsUp, looksForRepeats, MAX_TURNS, type HouseRules } from './house-rules.ts';
import type { Turn } from './report.ts';
import { alone, leaders, mapSeats, seatsFor, type BySeat, type Seat } from './seats.ts';

/** The seat that won, or why none did. */
export type Result = Seat | 'draw' | 'endless';

export type Ending =
  | {
      readonly reason: 'played-out' | 'table-left' | 'turn-limit' | 'stopped';
      readonly result: Result;
    }
  | { readonly reason: 'too-long'; readonly result: 'endless' }
  | { readonly reason: 'repeat'; readonly result: 'endless'; readonly sameAsTurn: number };

export function winnerOf({ result }: { result: Result }): Seat | null {
  return typeof result === 'number' ? result : null;
}

export function mostCards(piles: BySeat<Pile>): Result {
  return alone(leaders(seatsFor(piles.length), (seat) => piles[seat].length)) ?? 'draw';
}

/** Returns a function to call with each turn in order. That returns the ending, or null while the game goes on. */
export function endingDetector(
  start: Position,
  rules: HouseRules,
): (turn: Turn, turnNumber: number) => Ending | null {
  const seen = new Map([[ranksKey(start), 0]]);

  return ({ taker, after }, turnNumber) => {
    const byCards = (): Result => mostCards(mapSeats(after.holdings, cardsHeld));
    const stillIn = after.holdings.filter(
      (each) => cardsToPlay(each, rules).length >= cardsUp(rules),
    );
    if (taker === null) {
      return { reason: 'table-left', result: rules['short-war'] === 'draw' ? 'draw' : byCards() };
    }
    if (stillIn.length < 2) return { reason: 'played-out', result: byCards() };
    if (turnNumber === rules['turn-limit']) return { reason: 'turn-limit', result: byCards() };
    if (looksForRepeats(rules)) {
      const key = ranksKey(after);
      const sameAsTurn = seen.get(key);
      if (sameAsTurn !== undefined) return { reason: 'repeat', result: 'endless', sameAsTurn };
      seen.set(key, turnNumber);
    }
    return turnNumber === MAX_TURNS ? { reason: 'too-long', result: 'endless' } : null;
  };
}

/** One character for each card's rank, with a comma between the hands. */
function ranksKey({ holdings }: Position): string {
  return holdings.map(({ hand }) => String.fromCharCode(...hand.map(heightOf))).join();
}
