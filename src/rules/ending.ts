import type { Pile } from './card.ts';
import { pileSizes } from './dealing.ts';
import { looksForRepeats, MAX_TURNS, type HouseRules } from './house-rules.ts';
import { leader, type Pair, type Seat } from './seats.ts';
import type { Turn } from './turn.ts';

export type Result = 'p1' | 'p2' | 'draw' | 'endless';

export type Ending =
  | { readonly reason: 'played-out' | 'turn-limit' | 'stopped'; readonly result: Result }
  | { readonly reason: 'too-long'; readonly result: 'endless' }
  | { readonly reason: 'repeat'; readonly result: 'endless'; readonly sameAsTurn: number };

export function winnerOf({ result }: { result: Result }): Seat | null {
  if (result === 'p1') return 0;
  return result === 'p2' ? 1 : null;
}

export function mostCards(piles: Pair<Pile>): Result {
  const seat = leader(pileSizes(piles));
  if (seat === null) return 'draw';
  return seat === 0 ? 'p1' : 'p2';
}

/** Returns a judge, to be shown each turn in order. It answers null while the game goes on. */
export function watchForEnding(
  start: Pair<Pile>,
  rules: HouseRules,
): (turn: Turn, turnNumber: number) => Ending | null {
  const seen = new Map([[ranksKey(start), 0]]);

  return ({ winner, after: { piles } }, turnNumber) => {
    if (winner === null || piles.some((pile) => pile.length === 0)) {
      return { reason: 'played-out', result: mostCards(piles) };
    }
    if (turnNumber === rules['turn-limit']) {
      return { reason: 'turn-limit', result: mostCards(piles) };
    }
    if (looksForRepeats(rules)) {
      const key = ranksKey(piles);
      const sameAsTurn = seen.get(key);
      if (sameAsTurn !== undefined) return { reason: 'repeat', result: 'endless', sameAsTurn };
      seen.set(key, turnNumber);
    }
    return turnNumber === MAX_TURNS ? { reason: 'too-long', result: 'endless' } : null;
  };
}

/** One character for each card's rank, with a zero between the piles. */
function ranksKey([first, second]: Pair<Pile>): string {
  return String.fromCharCode(
    ...first.map(({ rank }) => rank),
    0,
    ...second.map(({ rank }) => rank),
  );
}
