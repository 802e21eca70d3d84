import { ACE, type Rank } from './card.ts';
import type { HouseRules } from './house-rules.ts';
import { leader, opponent, type Pair, type Seat } from './seats.ts';

/** Where a rank stands in the order of cards, when it meets `rival`. */
export function standing(rank: Rank, rival: Rank, { aces }: HouseRules): number {
  const aceIsLow = aces === 'low' || (aces === 'lose-to-two' && rival === 2);
  return rank === ACE && aceIsLow ? 1 : rank;
}

/** Whose card wins, or null for a tie. */
export function compare([first, second]: Pair<Rank>, rules: HouseRules): Seat | null {
  const higher = leader([standing(first, second, rules), standing(second, first, rules)]);
  return higher === null || rules.wins === 'high' ? higher : opponent(higher);
}
