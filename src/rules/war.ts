import type { HouseRules } from './house-rules.ts';
import { eachSeat, type Pair } from './seats.ts';

export function fullWar(rules: HouseRules): number {
  return rules['face-down'] + 1;
}

/**
 * How many cards each player lays after a tie, the last face up, given how many each holds.
 * Null when the war cannot be fought: then the larger pile wins, and equal piles draw.
 */
export function cardsForWar(held: Pair<number>, rules: HouseRules): Pair<number> | null {
  const full = fullWar(rules);
  const fewest = Math.min(...held);
  if (fewest >= full) return [full, full];

  switch (rules['short-war']) {
    case 'match':
      return fewest > 0 ? [fewest, fewest] : null;
    case 'lose':
      return null;
    case 'last-card':
      return Math.max(...held) > 0 ? eachSeat((seat) => Math.min(held[seat], full)) : null;
  }
}
